// Plays out a reveal: the cups lift one at a time, the count climbs, and the verdict comes last. The server draws the
// reveal as it ends, with its beats from pacing.py, and reveal.css hides whatever has not happened yet.

import { find, findAll, say } from "./dom.js";
import { play } from "./sound.js";

const LIFT_PITCH = 0.4;

/** @typedef {[at: number, cue: "shake" | "lift" | "count" | "verdict", seat: number]} Beat */

export class Count {
  #stage;
  #announcer;
  /** @type {number[]} */
  #timers = [];

  /**
   * @param {HTMLElement} stage Where reveals are drawn. It has the class `counting` until the verdict.
   * @param {HTMLElement} announcer What a screen reader reads out.
   */
  constructor(stage, announcer) {
    this.#stage = stage;
    this.#announcer = announcer;
  }

  /**
   * Plays what has just been drawn on the stage, in place of anything that was playing.
   * @param {string} [verdict] For a screen reader. It is said at once if there is nothing to count.
   */
  start(verdict) {
    this.#timers.forEach(clearTimeout);
    const [reveal] = findAll(this.#stage, "[data-beats]");
    this.#stage.classList.toggle("counting", Boolean(verdict && reveal));
    if (!verdict || !reveal) return say(this.#announcer, verdict);
    say(find(reveal, ".found"), "0");
    say(this.#announcer, String(find(reveal, ".challenge").textContent));
    play("slam");
    /** @type {Beat[]} */
    const beats = JSON.parse(String(reveal.dataset.beats));
    this.#timers = beats.map(([at, cue, seat]) =>
      setTimeout(() => {
        const place = find(reveal, `[data-seat="${seat}"]`);
        reveal.classList.add("begun");
        if (cue === "shake") shake(place);
        else if (cue === "lift") lift(place);
        else if (cue === "count") countOne(reveal, place);
        else this.#judge(place, verdict);
      }, 1000 * at),
    );
  }

  /**
   * @param {HTMLElement} place Whose dice were at issue.
   * @param {string} verdict
   */
  #judge(place, verdict) {
    this.#stage.classList.remove("counting");
    say(this.#announcer, verdict);
    play(place.matches(".loser") ? "lost-die" : "win");
  }
}

/** @param {HTMLElement} place */
function shake(place) {
  place.classList.add("shaking");
  play("deal", 1.4);
}

/** @param {HTMLElement} place */
function lift(place) {
  place.classList.remove("shaking");
  place.classList.add("up");
  play("tick", LIFT_PITCH);
}

/**
 * Lights the next die under a cup, with a tick that rises by an octave on the way to the bid.
 * @param {HTMLElement} reveal
 * @param {HTMLElement} place
 */
function countOne(reveal, place) {
  find(place, ".lit:not(.counted)").classList.add("counted");
  const [count, notches] = [findAll(reveal, ".counted").length, findAll(reveal, ".gauge i")];
  notches[count - 1]?.classList.add("reached");
  // A new element, so that each number makes its own entrance.
  find(reveal, ".found").innerHTML = `<span>${count}</span>`;
  play("tick", 0.75 * 2 ** Math.min(1.2, count / notches.length));
}
