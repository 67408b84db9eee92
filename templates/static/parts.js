// Replaces the parts of a page that the server has drawn differently. The rest keep their focus, their animation and
// what was typed. A part is an element with a `data-part` name, and its HTML is our own templates', escaped there.

import { find, findAll } from "./dom.js";
import { play } from "./sound.js";

const ARMING_MS = 600; // longer than a double tap, and shorter than reading a bid

export class Parts {
  #root;
  /** @type {Map<string | undefined, string>} */
  #drawn = new Map();
  /** @type {Set<string | undefined>} */
  #seen = new Set();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    for (const part of findAll(root, "[data-part]")) this.#drawn.set(part.dataset.part, part.innerHTML);
    for (const element of findAll(root, "[data-once]")) this.#seen.add(element.dataset.once);
  }

  /**
   * Fills one part, unless it has that HTML already.
   * @param {string | undefined} name
   * @param {string} html
   */
  fill(name, html) {
    if (this.#drawn.get(name) === html) return;
    this.#drawn.set(name, html);
    const part = find(this.#root, `[data-part="${name}"]`);
    const open = findAll(part, "details[id][open]").map((details) => details.id);
    part.innerHTML = html;
    for (const id of open) document.getElementById(id)?.setAttribute("open", "");
    this.#playOnce(part);
    arm(part);
  }

  /**
   * Fills each part that `fresh` has a drawing of.
   * @param {ParentNode} fresh
   */
  update(fresh) {
    for (const part of findAll(fresh, "[data-part]")) this.fill(part.dataset.part, part.innerHTML);
  }

  /**
   * Lets each new thing make its entrance, with its sound, and not again because its neighbour changed.
   * @param {HTMLElement} part
   */
  #playOnce(part) {
    for (const element of findAll(part, "[data-once]")) {
      const { once, sound } = element.dataset;
      if (this.#seen.has(once)) element.classList.add("seen");
      else if (sound) play(sound);
      this.#seen.add(once);
    }
  }
}

/**
 * Makes each button that costs something ignore a tap that was already on its way when it appeared.
 * @param {HTMLElement} part
 */
export function arm(part) {
  for (const button of findAll(part, ".armed")) {
    button.setAttribute("disabled", "");
    setTimeout(() => button.removeAttribute("disabled"), ARMING_MS);
  }
}
