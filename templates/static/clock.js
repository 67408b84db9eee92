// Counts down on every `.clock` in a page.

import { findAll, say } from "./dom.js";

const TICK_MS = 250;
const SHORT_SECONDS = 20;

export class Clock {
  #root;
  /** @type {number | null} */
  #deadline = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    setInterval(() => this.draw(), TICK_MS);
  }

  /**
   * Counts down from `seconds`, or stops. It takes no time of day, because a television's own clock may be anywhere.
   * @param {number | null} seconds
   */
  set(seconds) {
    this.#deadline = seconds === null ? null : Date.now() + 1000 * seconds;
    this.draw();
  }

  draw() {
    if (this.#deadline === null) return;
    const left = Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
    for (const clock of findAll(this.#root, ".clock")) {
      say(clock, written(left));
      clock.classList.toggle("short", left <= SHORT_SECONDS);
    }
  }
}

/** @param {number} left */
function written(left) {
  const [hours, minutes, seconds] = [left / 3600, (left / 60) % 60, left % 60].map(Math.floor);
  const [mm, ss] = [minutes, seconds].map((number) => String(number).padStart(2, "0"));
  return hours ? `${hours}:${mm}:${ss}` : `${minutes}:${ss}`;
}
