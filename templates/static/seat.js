// Keeps a seat's page up to date, and sends its forms without leaving it. The server draws everything.

import { stayAwake } from "./awake.js";
import { Clock } from "./clock.js";
import { Count } from "./count.js";
import { find, findAll, say } from "./dom.js";
import { arm, Parts } from "./parts.js";
import { choose } from "./picker.js";
import { poll } from "./poll.js";
import { afterItsHold, Reveals } from "./reveals.js";
import { setVolume } from "./sound.js";

const POLL_MS = 1000;
const NEWS_MS = 200; // how long a held request has to bring a tap's outcome, before the page asks afresh
const SEND_MS = 8000;
const NOTICE_MS = 9000;
const VOLUME = 0.6; // less than a television's, since a room may have eight of us

const root = find(document, "#seat");
const trouble = find(document, ".trouble");
const live = String(root.dataset.live);
const parts = new Parts(root);
const clock = new Clock(root);
const showdown = find(root, ".showdown");
const count = new Count(showdown, find(document, ".of-reveal"));
const reveals = new Reveals(showReveal);
const onNews = afterItsHold(hear);
/** @type {HTMLElement | null} The latest drawing of the page, while a reveal holds it back. */
let held = null;
let table = root.dataset.table; // of that drawing
/** @type {import("./poll.js").Poller | null} */
let poller = null;
/** @type {HTMLButtonElement | null} The last button clicked. Enter in a field clicks its form's first. */
let pressed = null;
let sending = false;
let leaving = false; // by a form, whose answer must not be overtaken by the news that it signed us out
let newsHeard = 0;
let noticeTimer = 0;

/** @param {{ html: string, reveals: string, menu: string, hold: number, away?: string }} news What drawing.py draws. */
function hear(news) {
  if (news.away) return leaving ? undefined : location.assign(news.away);
  newsHeard += 1;
  const fresh = new DOMParser().parseFromString(news.html + news.reveals + news.menu, "text/html").body;
  const { dataset } = find(fresh, "#seat");
  if (fresh.querySelector(".notices .notice")) notify(find(fresh, ".notices").innerHTML);
  parts.fill("reacting", find(fresh, ".reacting").innerHTML);
  setClock(fresh);
  held = fresh;
  // Reveals from before we came to this table are not news, nor those that the others saw while this phone slept.
  if (dataset.table === table && dataset.freshReveal) reveals.offer(revealsIn(fresh, table));
  else reveals.ignore(revealsIn(fresh, dataset.table));
  table = dataset.table;
  if (!reveals.showing) showTable();
}

/** Brings the page up to date with the news that was held back, if any. */
function showTable() {
  if (!held) return;
  const before = { ...root.dataset };
  const now = Object.assign(root.dataset, find(held, "#seat").dataset);
  const hadFocus = Boolean(document.activeElement?.closest(".dock, .showdown"));
  showdown.hidden = true;
  root.classList.remove("revealing");
  parts.update(held);
  held = null;
  clock.draw();
  document.title = String(now.title);
  if (now.say !== before.say) say(find(document, ".of-position"), now.say);
  if (now.turn && now.turn !== before.turn) scrollToTable();
  // The button that was pressed has gone, and a keyboard would start again from the top of the page.
  if (hadFocus && !document.activeElement?.closest(".dock")) findAll(root, ".prompt")[0]?.focus({ preventScroll: true });
}

function scrollToTable() {
  if (!document.activeElement?.matches(".menu input, .menu select")) scrollTo(0, 0);
}

/** @param {HTMLElement} page */
function setClock(page) {
  const [shown] = findAll(page, ".clock");
  clock.set(shown ? Number(shown.dataset.left) : null);
}

/**
 * The reveals in a drawing of the page, oldest first.
 * @param {HTMLElement} page
 * @param {string} [code] Its table's.
 */
function revealsIn(page, code) {
  return findAll(page, "[data-part=reveals] .reveal:not([data-number='0'])").reverse().map(({ dataset, outerHTML }) => ({
    key: `${code}:${dataset.number}`,
    felt: outerHTML,
    say: String(dataset.say),
    seconds: Number(dataset.seconds),
  }));
}

/** Covers the game with a reveal, or uncovers it. */
function showReveal() {
  const reveal = reveals.showing;
  find(showdown, ".scene").innerHTML = reveal?.felt ?? "";
  count.start(reveal?.say);
  if (!reveal) return showTable();
  const hadFocus = find(root, ".dock").contains(document.activeElement);
  showdown.hidden = false;
  root.classList.add("revealing");
  document.title = String(showdown.dataset.title);
  say(find(document, ".of-position"));
  arm(showdown);
  scrollToTable();
  if (hadFocus) showdown.focus({ preventScroll: true });
}

/** Skips it, unless this is the second half of a double tap on Dudo. */
function skipReveal() {
  if (!find(showdown, ".onward").matches(":disabled")) reveals.skip();
}

/** @param {string} html Our own templates' output, escaped there. */
function notify(html) {
  find(root, ".notices").innerHTML = html;
  clearTimeout(noticeTimer);
  if (html) noticeTimer = setTimeout(notify, NOTICE_MS, "");
}

/** @param {HTMLFormElement} form */
async function send(form) {
  const body = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
  if (pressed?.form === form) body.set(pressed.name, pressed.value);
  sending = true;
  const heardBefore = newsHeard;
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), SEND_MS);
  try {
    const options = { method: "POST", body, headers: { Accept: "application/json" }, signal: request.signal };
    // `form.action` would be the button of that name.
    const response = await fetch(String(form.getAttribute("action")), options);
    if (response.status === 403) return location.reload(); // another tab has signed in as someone else
    const { notices, away } = await response.json();
    if (away) location.assign(away);
    else notify(notices);
  } catch {
    notify(Object.assign(document.createElement("p"), { className: "notice", textContent: trouble.dataset.unsent }).outerHTML);
  }
  clearTimeout(timer);
  sending = false;
  setTimeout(() => newsHeard === heardBefore && poller?.now(), NEWS_MS);
}

/** Polls, unless this is a texter's hidden tab, whose turn should come by text. A guest has only its sound and title. */
function follow() {
  if (document.hidden && root.dataset.texted) {
    poller?.stop();
    poller = null;
  } else {
    poller ??= poll(live, POLL_MS, onNews, (status) => say(trouble, status === "ok" ? "" : trouble.dataset.lost));
  }
}

/** Turns sound on if it is wanted, and asks for a tap while the browser waits for one. */
function setSound() {
  const { checked } = /** @type {HTMLInputElement} */ (find(root, "#sound"));
  setVolume(checked ? VOLUME : 0, (heard) => (find(root, ".unmute").hidden = heard || !checked));
}

/** @param {HTMLElement} place */
function goTo(place) {
  place.focus({ preventScroll: true });
  (place.closest(".screen") ?? place).scrollIntoView();
  arm(root);
}

/** @param {HTMLAnchorElement} link */
function share({ href, text }) {
  // On plain HTTP there is neither sharing nor a clipboard, but a prompt shows the link ready to copy.
  if (navigator.share) navigator.share({ url: href }).catch(() => {});
  else prompt(text, href);
}

root.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  leaving = !form.matches("[data-live]");
  if (leaving) return;
  event.preventDefault();
  if (!sending) send(form);
});

root.addEventListener("change", (event) => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.matches("[data-kept]")) localStorage.setItem(input.id, String(input.checked));
  if (input.form?.matches(".picker")) choose(input.form, input);
});

root.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a");
  pressed = target.closest("button");
  // A tap on the number that is lit already changes nothing, but makes it the player's own choice.
  if (target instanceof HTMLInputElement && target.form?.matches(".picker")) choose(target.form, target);
  else if (target.closest(".showdown") && !target.closest(".reactions")) skipReveal();
  else if (target.closest(".notices")) notify("");
  else if (link?.matches(".to-menu, .to-table")) {
    event.preventDefault();
    goTo(find(root, link.matches(".to-menu") ? ".menu" : ".players"));
  } else if (link?.matches("[data-share]")) {
    event.preventDefault();
    share(link);
  }
});

document.addEventListener("visibilitychange", follow);
follow();
reveals.ignore(revealsIn(root, table));
setClock(root);
notify(find(root, ".notices").innerHTML);
history.replaceState(null, "", live.replace(/\/live$/, "")); // so that a reload sends no form again
find(root, ".sound").hidden = false;
for (const box of /** @type {HTMLInputElement[]} */ (findAll(root, "[data-kept]"))) {
  box.checked = JSON.parse(localStorage.getItem(box.id) ?? String(box.checked));
}
for (const type of ["click", "keydown", "change"]) document.addEventListener(type, setSound);
setSound();
stayAwake();
document.documentElement.classList.add("scripted"); // for fallback.js
