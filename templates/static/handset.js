// One phone in the demo. Whatever was typed or received is only ever set as text, never as HTML.

import { hum, hush, perform } from "./speech.js";

const CALL_STATUS = { ringing: "is ringing you", talking: "Call in progress", ended: "Call ended" };
const LINK = /(http:\/\/[\w.:]+\/[\w/?=&-]*)/;
const DOUBLE_CLICK = { ms: 500, pixels: 12 };

export class Handset {
  #post;
  #actions = Promise.resolve();
  #shown = null; // the server's last word on this phone
  #closedCall = null; // the id of a call whose screen has been put away
  #mode = "texts";
  #reading = false; // the texts are in front of a call that goes on
  #lastClick = null;

  /** `post(action, body)` does something on the simulated phone, and resolves to whether it was done. */
  constructor(template, post) {
    this.element = template.content.firstElementChild.cloneNode(true);
    this.#post = post;
    this.element.addEventListener("click", (event) => this.#click(event));
    this.element.addEventListener("keydown", (event) => this.#keydown(event));
    this.#find("form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#sendTyped();
    });
    // A log changes size when the window does, when it is shown again, and when the replies below it change.
    const resizes = new ResizeObserver((entries) => entries.forEach((entry) => scrollToEnd(entry.target)));
    for (const log of this.element.querySelectorAll("[role=log]")) resizes.observe(log);
  }

  show(phone) {
    const before = this.#shown;
    this.#shown = phone;
    this.#find(".owner").textContent = phone.playing_as === phone.name ? phone.name : `${phone.name}, as ${phone.playing_as}`;
    if (String(phone.dice) !== String(before?.dice)) this.#showDice(phone.dice);
    this.element.setAttribute("aria-label", `${phone.name}'s phone`);
    this.element.classList.toggle("on-turn", phone.on_turn);
    if (JSON.stringify(phone.suggestions) !== JSON.stringify(before?.suggestions)) this.#suggest(phone.suggestions);
    if (!before && phone.call?.ended) this.#closedCall = phone.call.id;
    if (phone.call?.id !== before?.call?.id) this.#find(".captions").replaceChildren();
    this.#find(".keyed").textContent = phone.call?.keys ?? "";
    this.#switchScreen();

    const fresh = append(this.#find(".thread"), phone.texts);
    if (before && fresh.length && this.#mode === "talking" && !this.#reading) this.#markUnread(true);
    for (const caption of append(this.#find(".captions"), phone.call?.captions ?? [])) {
      if (before && !caption.mine) perform(caption.script);
    }
    if (before?.call && phone.call?.waits > before.call.waits) hum();
    this.#find(".hearing").textContent = whoIsHeard(phone.call?.hears);
  }

  /** Whether `phone` can be a later state of the one shown. A thread only ever grows. */
  continuesInto(phone) {
    return Boolean(phone) && phone.texts.length >= this.#shown.texts.length;
  }

  focus() {
    this.#find("input").focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Above the screen, since a call's captions soon scroll the dice away. */
  #showDice(dice) {
    const faces = document.querySelector("#faces").content.children;
    const hand = this.#find(".nameplate .hand");
    hand.replaceChildren(...dice.map((face) => faces[face - 1].cloneNode(true)));
    hand.setAttribute("aria-label", `Dice: ${dice.join(" ")}`);
    hand.hidden = !dice.length;
  }

  #markUnread(unread) {
    this.#find("[data-show=texts]").textContent = unread ? "New text" : "Texts";
    this.#find("[data-show=texts]").classList.toggle("quiet", !unread);
  }

  #switchScreen() {
    const { ringing, call } = this.#shown;
    let mode = "texts";
    if (ringing) mode = "ringing";
    else if (call && call.id !== this.#closedCall) mode = call.ended ? "ended" : "talking";
    if (mode === "ended" && this.#reading) this.#closedCall = call.id;
    if (mode !== "talking" && this.#reading) {
      this.#reading = false;
      return this.#switchScreen();
    }
    if (this.#reading) mode = "reading";
    if (mode === this.#mode) return;

    // The control in use is about to be hidden. With focus on the phone itself, keys go straight to its keypad.
    if (this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#mode = this.element.dataset.mode = mode;
    const texts = mode === "texts" || mode === "reading";
    this.#find(".messages").hidden = !texts;
    this.#find(".call").hidden = texts;
    this.#find(".resume").hidden = mode !== "reading";
    if (texts) this.#markUnread(false);
    this.#find(".caller small").textContent = CALL_STATUS[mode] ?? "";
    this.#find("[data-act=hang-up]").setAttribute("aria-label", mode === "ringing" ? "Decline" : "Hang up");
  }

  #suggest(suggestions) {
    const group = this.#find(".suggestions");
    const hadFocus = group.contains(document.activeElement);
    group.replaceChildren(
      ...suggestions.map(({ text, hint }) => {
        const button = withText("button", text);
        button.dataset.text = text;
        if (hint) button.append(" ", withText("small", hint));
        return button;
      }),
    );
    // Not onto a new button, where a second Enter would make a move that nobody has read.
    if (hadFocus) this.#find(".thread").focus({ preventScroll: true });
  }

  /** The second half of a double click was aimed at a button that the first may have replaced. Keys may repeat. */
  #isSecondHalf(event, button) {
    if (!event.detail) return false; // from the keyboard
    const last = this.#lastClick;
    this.#lastClick = { at: event.timeStamp, x: event.clientX, y: event.clientY, button };
    if (!last || (button === last.button && button?.dataset.key)) return false;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_CLICK.pixels;
    return event.detail > 1 || (near && event.timeStamp - last.at < DOUBLE_CLICK.ms);
  }

  #click(event) {
    const button = event.target.closest("button");
    if (this.#isSecondHalf(event, button)) return event.preventDefault();
    const { text, key, act, close, show } = button?.dataset ?? {};
    if (text) this.#do("text", { words: text });
    if (key) this.#press(key);
    // A clicked key would keep the focus, and Enter would press it again in place of #.
    if (key && event.detail) this.element.focus({ preventScroll: true });
    if (act) this.#do(act, { attested: !document.querySelector("#unverified").checked });
    if (show || act === "dial") {
      this.#reading = show === "texts";
      this.#switchScreen();
    }
    if (act === "hang-up") hush();
    if (act === "hang-up" || close !== undefined) {
      this.#closedCall = this.#shown.call?.id;
      this.#switchScreen();
    }
  }

  #keydown(event) {
    if (this.#mode !== "talking" || event.ctrlKey || event.metaKey) return;
    const key = event.key === "Enter" && !event.target.closest("button") ? "#" : event.key;
    if (!/^[0-9*#]$/.test(key)) return;
    event.preventDefault();
    this.#press(key);
  }

  #press(key) {
    hush(); // as on a real call, a key cuts the prompt short
    this.#do("press", { key });
  }

  async #sendTyped() {
    const input = this.#find("input");
    const words = input.value;
    if (!words.trim()) return;
    input.value = "";
    if (!(await this.#do("text", { words }))) input.value ||= words;
  }

  /** One at a time, or keys typed quickly could arrive out of order. */
  #do(action, body) {
    this.#actions = this.#actions.then(() => this.#post(action, body));
    return this.#actions;
  }

  #find(selector) {
    return this.element.querySelector(selector);
  }
}

/** Adds to a log the lines that it lacks, so that a screen reader hears only those, and returns them. */
function append(log, lines) {
  const last = Number(log.lastElementChild?.dataset.number ?? -1);
  const fresh = lines.filter((line) => line.number > last);
  for (const { number, words, mine } of fresh) {
    const bubble = withText("p", words);
    if (!mine) bubble.replaceChildren(...words.split(LINK).map((part, index) => (index % 2 ? link(part) : part)));
    bubble.className = mine ? "mine" : "theirs";
    bubble.dataset.number = number;
    log.append(bubble);
  }
  if (fresh.length) scrollToEnd(log);
  return fresh;
}

/** Says who shares a call's conference. `names` is null while the call is private. */
function whoIsHeard(names) {
  if (!names) return "";
  return names.length ? `Talking with ${names.join(", ")} · * steps out` : "Alone in the conference · * steps out";
}

function link(href) {
  return Object.assign(withText("a", href), { href });
}

function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

function scrollToEnd(log) {
  log.scrollTop = log.scrollHeight;
}
