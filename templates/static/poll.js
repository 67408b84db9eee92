// Asks the server for news again and again, and keeps asking through any outage.

const GIVE_UP_MS = 5000; // on one request: a dead connection can otherwise hang for minutes
const SLOWEST_RETRY_MS = 4000;

/**
 * Calls `onNews` with each JSON answer that differs from the last. `onStatus` hears "ok", "lost" or "gone" after
 * every request. Returns `now`, which asks without waiting, and `stop`.
 */
export function poll(url, everyMs, onNews, onStatus) {
  let tag = null;
  let failures = 0;
  let timer;
  let latest = 0; // an answer to any earlier request is stale

  async function fetchNews() {
    const headers = tag ? { "If-None-Match": tag } : {};
    const response = await fetch(url, { headers, cache: "no-store", signal: AbortSignal.timeout(GIVE_UP_MS) });
    if (response.status === 304) return { status: "ok" };
    if (!response.ok) return { status: response.status === 404 ? "gone" : "lost" };
    return { status: "ok", news: await response.json(), newTag: response.headers.get("ETag") };
  }

  async function now() {
    stop();
    const mine = latest;
    const { status, news, newTag } = await fetchNews().catch(() => ({ status: "lost" }));
    if (mine !== latest) return;
    failures = status === "ok" ? 0 : failures + 1;
    timer = setTimeout(now, Math.min(SLOWEST_RETRY_MS, everyMs * (1 + failures)));
    onStatus(status);
    if (news) {
      tag = newTag;
      onNews(news);
    }
  }

  function stop() {
    clearTimeout(timer);
    latest += 1;
  }

  now();
  return { now, stop };
}
