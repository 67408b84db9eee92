// Plays calls aloud, with the browser's voice and the table's sounds, when the visitor has asked for that.

/** @typedef {{ words?: string, sound?: string }} Noise Words to speak, or the path of a sound to play. */

const aloud = /** @type {HTMLInputElement} */ (document.querySelector("#aloud"));
const voice = window.speechSynthesis;
const player = new Audio();

/** @type {Noise[]} What is yet to be heard. The first is being heard now. */
let queue = [];

aloud.checked = sessionStorage.getItem("aloud") === "true";
aloud.addEventListener("change", () => {
  sessionStorage.setItem("aloud", String(aloud.checked));
  hush();
});

/**
 * Plays a prompt, after whatever is playing already.
 * @param {Noise[]} script
 */
export function perform(script) {
  if (!aloud.checked) return;
  const idle = !queue.length;
  queue.push(...script);
  if (idle) start(queue);
}

/** Plays the sound of waiting, unless there is something else to hear. */
export function hum() {
  if (!queue.length) perform([{ sound: aloud.dataset.waiting }]);
}

/** Cuts everything short, as a key does. */
export function hush() {
  queue = [];
  voice?.cancel();
  player.pause();
}

/**
 * Plays the noises one after another, until they run out or are hushed.
 * @param {Noise[]} noises
 */
async function start(noises) {
  while (noises === queue && noises.length) {
    const { words, sound } = noises[0];
    await (sound ? play(sound) : speak(words ?? ""));
    noises.shift();
  }
}

/** @param {string} path */
function play(path) {
  return new Promise((done) => {
    player.src = path;
    player.onended = player.onerror = done;
    player.play().catch(done);
  });
}

/** @param {string} words */
function speak(words) {
  return new Promise((done) => {
    if (!voice) return done(null);
    const utterance = new SpeechSynthesisUtterance(words);
    utterance.lang = "en-US";
    // Some browsers' best voices are on their makers' servers, and nothing is meant to leave this machine.
    utterance.voice = voice.getVoices().find((each) => each.localService && each.lang.startsWith("en")) ?? null;
    utterance.onend = utterance.onerror = done;
    voice.speak(utterance);
  });
}
