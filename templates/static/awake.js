// Keeps the screen from going to sleep in the middle of a game.

/** @type {HTMLVideoElement | undefined} */
let video;

/** Asks now, and again at each tap and return: Safari agrees only during a tap, and every browser lets go when hidden. */
export function stayAwake() {
  for (const type of ["click", "visibilitychange"]) document.addEventListener(type, ask);
  ask();
}

function ask() {
  if (document.hidden) video?.pause();
  else if (navigator.wakeLock) navigator.wakeLock.request().catch(() => {});
  else (video ??= blankVideo()).play().catch(() => {});
}

/** Plain HTTP and iOS 15 have no wake lock, but a screen stays on for a video with a sound track, however silent. */
function blankVideo() {
  const blank = Object.assign(document.createElement("video"), { playsInline: true, preload: "none" });
  blank.src = String(new URL("blank.mp4", import.meta.url)); // eight seconds of black and silence
  // Not `loop`, since Safari lets the screen sleep for a video that has it.
  blank.addEventListener("timeupdate", () => {
    if (blank.currentTime > blank.duration / 2) blank.currentTime = 0;
  });
  return blank;
}
