// Follows one table. The server draws every scene, and this chooses which is on the screen.

import { Clock } from "./clock.js";
import { Count } from "./count.js";
import { find, findAll, say } from "./dom.js";
import { Parts } from "./parts.js";
import { poll } from "./poll.js";
import { afterItsHold, Reveals } from "./reveals.js";

const POLL_MS = 1000;
const REPLAY_STEP_MS = 9000;
const REACTION_MS = 6000;
const SMALLEST_FIT = 0.5;

/**
 * @typedef {{ felt: string, sidebar: string, say: string }} Scene
 *
 * @typedef {object} News What scenes.py draws.
 * @property {Scene} now
 * @property {import("./reveals.js").Reveal | null} knockout
 * @property {import("./reveals.js").Reveal | null} showdown
 * @property {import("./reveals.js").Reveal | null} redeal
 * @property {import("./reveals.js").Reveal | null} podium
 * @property {Scene[]} replay
 * @property {number} hold
 * @property {number | null} seconds_left
 * @property {Record<string, string>} reactions
 * @property {boolean} closed
 * @property {boolean} in_play
 */

export class Board {
  #root;
  #onClosed;
  #parts;
  #clock;
  #count;
  #reveals = new Reveals(() => {
    this.#draw();
    this.#count.start(this.#reveals.showing?.say);
  });
  #url = "";
  /** @type {import("./poll.js").Poller | undefined} */
  #poller;
  /** @type {News | null} */
  #news = null;
  /** @type {Set<string>} */
  #reactionsShown = new Set();
  #step = 0; // 0 is the table as it stands, and n is round n of the replay
  #playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  #stepTimer = 0;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onClosed Hears that the table has closed, or is gone.
   */
  constructor(root, onClosed = () => {}) {
    this.#root = root;
    this.#onClosed = onClosed;
    this.#parts = new Parts(root);
    this.#clock = new Clock(root);
    this.#count = new Count(root, find(root, ".of-reveal"));
    addEventListener("resize", () => fit(find(root, ".ledger")));
    for (const button of findAll(root, "[data-step]")) {
      button.addEventListener("click", () => this.#turnTo(Number(button.dataset.step), false));
    }
    find(root, "[data-play]").addEventListener("click", () => this.#turnTo(this.#playing ? 0 : 1, !this.#playing));
  }

  /**
   * Follows the table at `url`, in place of any other.
   * @param {string} url
   */
  follow(url) {
    if (url === this.#url) return;
    this.#poller?.stop();
    this.#stopTurning();
    this.#url = url;
    this.#news = null;
    this.#reveals.skip();
    const onNews = afterItsHold((/** @type {News} */ news) => url === this.#url && this.#hear(news));
    this.#poller = poll(url, POLL_MS, onNews, (status) => this.#report(status));
  }

  /** @param {import("./poll.js").Status} status */
  #report(status) {
    const trouble = find(this.#root, ".trouble");
    say(trouble, trouble.dataset[status]);
    if (status === "gone") this.#onClosed();
  }

  /** @param {News} news */
  #hear(news) {
    const first = !this.#news;
    this.#news = news;
    this.#clock.set(news.seconds_left);
    if (this.#step > news.replay.length) this.#step = 0;
    const reveals = [news.knockout, news.showdown, news.redeal, news.podium].filter((reveal) => reveal !== null);
    // A reveal from before we began to watch is not news.
    if (first) this.#reveals.ignore(reveals);
    else this.#reveals.offer(reveals);
    this.#draw();
    this.#react(news.reactions);
  }

  /**
   * Shows each new reaction over the table and not in it, since a reveal is when people pull faces.
   * @param {News["reactions"]} reactions
   */
  #react(reactions) {
    const corner = find(this.#root, ".reactions");
    for (const [key, html] of Object.entries(reactions)) {
      if (this.#reactionsShown.has(key)) continue;
      this.#reactionsShown.add(key);
      corner.insertAdjacentHTML("beforeend", html);
      const bubble = corner.lastElementChild;
      setTimeout(() => bubble?.remove(), REACTION_MS);
    }
  }

  /**
   * Moves through the replay.
   * @param {number} steps
   * @param {boolean} playing Whether it goes on by itself from there.
   */
  #turnTo(steps, playing) {
    if (!this.#news) return;
    const scenes = this.#news.replay.length + 1;
    this.#step = (this.#step + steps + scenes) % scenes;
    this.#playing = playing;
    this.#stopTurning();
    this.#reveals.skip();
    this.#draw();
  }

  #stopTurning() {
    clearTimeout(this.#stepTimer);
    this.#stepTimer = 0;
  }

  #draw() {
    if (!this.#news) return;
    const { now, replay } = this.#news;
    const [scene, reveal] = [replay[this.#step - 1] ?? now, this.#reveals.showing];
    this.#parts.fill("stage", (reveal ?? scene).felt);
    this.#parts.fill("sidebar", reveal?.sidebar ?? scene.sidebar);
    document.body.classList.toggle("in-play", this.#news.in_play || Boolean(reveal));
    this.#clock.draw();

    find(this.#root, ".controls").hidden = !replay.length || Boolean(reveal);
    fit(find(this.#root, ".ledger"));
    const button = find(this.#root, "[data-play]");
    say(button, button.dataset[this.#playing ? "pause" : "play"]);
    // A television has nobody to press Next, so the replay turns its own pages, round and round.
    if (this.#playing && replay.length && !reveal) {
      this.#stepTimer ||= setTimeout(() => this.#turnTo(1, true), REPLAY_STEP_MS);
    } else {
      this.#stopTurning();
    }

    // Pages that turn themselves are not read out, or a screen reader would never fall silent.
    const position = this.#playing ? now.say : scene.say;
    say(find(this.#root, ".of-position"), reveal ? "" : position); // it would give the verdict away
    if (this.#news.closed && !reveal) this.#onClosed();
  }
}

/**
 * Shrinks the panel's type until all of it shows, since nobody can scroll a television.
 * @param {HTMLElement} panel
 */
function fit(panel) {
  for (let scale = 1; scale >= SMALLEST_FIT; scale -= 0.05) {
    panel.style.setProperty("--fit", String(scale));
    if (panel.scrollHeight <= panel.clientHeight) break;
  }
}
