// Keeps a seat's page up to date, and sends its forms without leaving it. The server draws everything.

import { signal } from "./alerts.js";
import { Clock } from "./clock.js";
import { find, findAll, say } from "./dom.js";
import { arm, Parts } from "./parts.js";
import { choose } from "./picker.js";
import { poll } from "./poll.js";
import { Reveals } from "./reveals.js";

const POLL_MS = 1000;
const NEWS_MS = 200; // how long a held request has to bring a tap's outcome, before the page asks afresh
const SEND_MS = 8000;
const NOTICE_MS = 9000;

const root = find(document, "#seat");
const trouble = find(document, ".trouble");
const live = String(root.dataset.live);
const parts = new Parts(root);
const clock = new Clock(root);
const reveals = new Reveals(showReveal);
/** @type {import("./poll.js").Poller | null} */
let poller = null;
/** @type {HTMLButtonElement | null} The last button clicked. Enter in a field clicks its form's first. */
let pressed = null;
let sending = false;
let leaving = false; // by a form, whose answer must not be overtaken by the news that it signed us out
let newsHeard = 0;
let noticeTimer = 0;

/** @param {{ html: string, reveals: string, menu: string, away?: string }} news What drawing.py draws. */
function hear(news) {
  if (news.away) return leaving ? undefined : location.assign(news.away);
  newsHeard += 1;
  const fresh = new DOMParser().parseFromString(news.html + news.reveals + news.menu, "text/html");
  const before = { ...root.dataset };
  const now = Object.assign(root.dataset, find(fresh, "#seat").dataset);
  const hadFocus = find(root, ".dock").contains(document.activeElement);
  parts.update(fresh);
  setClock();
  document.title = String(now.title);
  if (now.say !== before.say) say(find(document, ".of-position"), now.say);
  if (fresh.querySelector(".notices .notice")) notify(find(fresh, ".notices").innerHTML);
  // Reveals from before we came to this table are not news, and a new game ends the last one's.
  if (now.table !== before.table || !fresh.querySelector(".reveal")) reveals.skip(recentReveals());
  else reveals.offer(recentReveals());
  if (now.turn && now.turn !== before.turn) {
    signal("turn");
    if (!document.activeElement?.matches(".menu input, .menu select")) scrollTo(0, 0);
  }
  // The button that was pressed has gone, and a keyboard would start again from the top of the page.
  if (hadFocus && document.activeElement === document.body) findAll(root, ".prompt")[0]?.focus({ preventScroll: true });
}

function setClock() {
  const [shown] = findAll(root, ".clock");
  clock.set(shown ? Number(shown.dataset.left) : null);
}

function recentReveals() {
  return findAll(root, ".below .reveal:not([data-number='0'])").reverse().map(({ dataset, outerHTML }) => ({
    key: `${root.dataset.table}:${dataset.number}`,
    felt: outerHTML,
    say: String(dataset.say),
    seconds: Number(dataset.seconds),
  }));
}

function showReveal() {
  const reveal = reveals.showing;
  find(root, ".showdown").hidden = !reveal;
  if (!reveal) return;
  find(root, ".showdown").innerHTML = reveal.felt;
  say(find(document, ".of-reveal"), reveal.say);
  signal("reveal");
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
    poller ??= poll(live, POLL_MS, hear, (status) => say(trouble, status === "ok" ? "" : trouble.dataset.lost));
  }
  // The browser lets go whenever the tab is hidden, and on plain HTTP has no lock to give.
  navigator.wakeLock?.request().catch(() => {});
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
  if (!input.form?.matches(".picker")) return;
  choose(input.form);
  reveals.skip();
});

root.addEventListener("click", (event) => {
  const target = /** @type {Element} */ (event.target);
  const link = target.closest("a");
  pressed = target.closest("button");
  if (target.closest(".showdown")) reveals.next();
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
reveals.skip(recentReveals());
setClock();
notify(find(root, ".notices").innerHTML);
history.replaceState(null, "", live.replace(/\/live$/, "")); // so that a reload sends no form again
find(root, ".sound").hidden = false;
for (const box of /** @type {HTMLInputElement[]} */ (findAll(root, "[data-kept]"))) {
  box.checked = JSON.parse(localStorage.getItem(box.id) ?? String(box.checked));
}
