// Gives each reveal its time on the screen, one after another. The server deals the next round in the instant of a
// reveal, and computer players can end several rounds in a second.

/**
 * @typedef {object} Reveal
 * @property {string} key Tells it from every other, so that it is shown once.
 * @property {string} felt The table with its cups lifted, as HTML.
 * @property {string} say The same for a screen reader.
 * @property {number} seconds
 * @property {string} [sidebar] The board's panel meanwhile.
 * @property {boolean} [kept] It waits for its turn, whatever is offered after it.
 */

export class Reveals {
  /** @type {Reveal | undefined} */
  showing;
  /** @type {Reveal[]} */
  #offered = [];
  /** @type {Set<string>} */
  #shown = new Set();
  #timer = 0;
  #onChange;

  /** @param {() => void} onChange Called whenever `showing` has changed. */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /**
   * Queues those that have not been shown, in place of any that still wait. So a page never falls far behind.
   * @param {Reveal[]} reveals The few that the server thinks worth watching, oldest first.
   */
  offer(reveals) {
    const kept = this.#offered.filter((old) => old.kept && !this.#shown.has(old.key) && !reveals.some(({ key }) => key === old.key));
    this.#offered = [...kept, ...reveals];
    if (!this.showing) this.#next();
  }

  /** Ends the one that is showing, and shows the next if there is one. */
  #next() {
    clearTimeout(this.#timer);
    const reveal = this.#offered.find(({ key }) => !this.#shown.has(key));
    if (reveal === this.showing) return;
    this.showing = reveal;
    if (reveal) {
      this.#shown.add(reveal.key);
      this.#timer = setTimeout(() => this.#next(), 1000 * reveal.seconds);
    }
    this.#onChange();
  }

  /**
   * Never shows these, which are not news.
   * @param {Reveal[]} reveals
   */
  ignore(reveals) {
    for (const { key } of reveals) this.#shown.add(key);
  }

  /** Ends the one that is showing, and drops those that wait. */
  skip() {
    this.ignore(this.#offered);
    this.#next();
  }
}

/**
 * Passes each piece of news on, in order, once its `hold` in seconds is over. A tournament's waits for a heat's count.
 * @template {{ hold: number }} News
 * @param {(news: News) => void} hear
 * @returns {(news: News) => void}
 */
export function afterItsHold(hear) {
  /** @type {Promise<unknown>} */
  let heard = Promise.resolve();
  return (news) => {
    const hold = news.hold && new Promise((over) => setTimeout(over, 1000 * news.hold));
    heard = Promise.allSettled([heard, hold]).then(() => hear(news));
  };
}
