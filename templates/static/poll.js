// Asks the server for news again and again, and keeps asking through any outage. Its other half is long_poll.py.

const WAIT_SECONDS = 25; // the longest that the server is asked to hold a request
const GIVE_UP_MS = 8000; // on top of that: a dead connection can otherwise hang for minutes
const SLOWEST_RETRY_MS = 4000;
// A page with no news and no touch for this long asks seldom, or it would use up a tunnel's requests for the month.
const FORGOTTEN_MS = 12 * 3600 * 1000;
const SELDOM_MS = 5 * 60 * 1000;
// A browser opens only six connections to a server, so a hidden tab holds none, and asks this often instead.
const HIDDEN_MS = 4000;
const HIDDEN_FORGOTTEN_MS = 3600 * 1000;

/**
 * @typedef {"ok" | "lost" | "gone"} Status
 * @typedef {{ status: Status, held?: boolean, changes?: object, newTag?: string | null }} Answer
 * @typedef {{ now: () => void, stop: () => void }} Poller `now` asks afresh without waiting.
 */

/**
 * Follows `url` until it is stopped.
 * @template News
 * @param {string} url
 * @param {number} everyMs How often to ask a server that holds no requests.
 * @param {(news: News) => void} onNews Hears the whole JSON after each change, though only the changed fields travel.
 * @param {(status: Status) => void} onStatus Hears how each request ended.
 * @returns {Poller}
 */
export function poll(url, everyMs, onNews, onStatus) {
  let news = /** @type {News} */ ({});
  /** @type {Answer["newTag"]} */
  let tag = null;
  let failures = 0;
  let timer = 0;
  let usedAt = Date.now();
  const forgotten = () => Date.now() - usedAt > (document.hidden ? HIDDEN_FORGOTTEN_MS : FORGOTTEN_MS);
  /** @type {AbortController | null} The request in flight. An answer to any other is stale. */
  let asking = null;

  /** @param {number} wait */
  async function ask(wait) {
    cancel();
    const mine = (asking = new AbortController());
    timer = setTimeout(() => mine.abort(), 1000 * wait + GIVE_UP_MS);
    const { status, held, changes, newTag } = await fetchChanges(url, tag, document.hidden ? 0 : wait, mine.signal);
    if (mine !== asking) return;
    clearTimeout(timer);
    failures = status === "ok" ? 0 : failures + 1;
    // A proxy that drops the tag makes every answer look like news, which must not become a tight loop.
    const atOnce = held || (newTag && newTag !== tag);
    if (changes) [news, tag] = [{ ...news, ...changes }, newTag];
    if (changes) usedAt = Date.now();
    if (forgotten()) timer = setTimeout(ask, SELDOM_MS, WAIT_SECONDS);
    else if (document.hidden && !atOnce) timer = setTimeout(ask, HIDDEN_MS, 0);
    // After a failure the request is not held, so that the page learns at once that the server is back.
    else if (atOnce) ask(WAIT_SECONDS);
    else timer = setTimeout(ask, Math.min(SLOWEST_RETRY_MS, everyMs * (1 + failures)), failures ? 0 : WAIT_SECONDS);
    onStatus(status);
    if (changes) onNews(news);
  }

  function cancel() {
    clearTimeout(timer);
    asking?.abort();
    asking = null;
  }

  // A request that was held while the phone slept, or changed networks, may be dead without knowing it.
  const now = () => ask(failures ? 0 : WAIT_SECONDS);
  function touched() {
    if (forgotten()) now();
    usedAt = Date.now();
  }
  /** @type {[EventTarget, string, () => void][]} */
  const listeners = [
    [document, "visibilitychange", now],
    [document, "resume", now],
    [document, "pointerdown", touched],
    [document, "keydown", touched],
    [window, "online", now],
    [window, "offline", now],
  ];
  for (const [target, type, listener] of listeners) target.addEventListener(type, listener);

  function stop() {
    for (const [target, type, listener] of listeners) target.removeEventListener(type, listener);
    cancel();
  }

  now();
  return { now, stop };
}

/**
 * Asks once for what has changed since the answer that had `tag`.
 * @param {string} url
 * @param {Answer["newTag"]} tag
 * @param {number} wait
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
async function fetchChanges(url, tag, wait, signal) {
  const headers = new Headers();
  if (tag) headers.set("If-None-Match", tag);
  if (wait) headers.set("Prefer", `wait=${wait}`);
  try {
    const response = await fetch(url, { headers, cache: "no-store", signal });
    if (response.status === 304) return { status: "ok", held: response.headers.has("Preference-Applied") };
    if (!response.ok) return { status: response.status === 404 ? "gone" : "lost" };
    return { status: "ok", changes: await response.json(), newTag: response.headers.get("ETag") };
  } catch {
    return { status: "lost" };
  }
}
