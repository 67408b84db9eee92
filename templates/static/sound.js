// The table's sounds, which are the calls' own, and a phone's vibration.

const NAMES = ["deal", "slam", "tick", "lost-die", "turn", "win"];
/** @type {Record<string, number[] | undefined>} In milliseconds, on and off by turns. */
const BUZZES = { turn: [120, 80, 120], slam: [80] };

/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, AudioBuffer>} */
const recordings = new Map();
let volume = 0;

/**
 * Turns sound on, or with a volume of 0 off. Most browsers let it come on only during a tap on this very page.
 * @param {number} wanted From 0 to 1.
 * @param {(heard: boolean) => void} onState Hears whether sound can be heard, now and whenever that changes.
 */
export function setVolume(wanted, onState) {
  volume = wanted;
  // Otherwise an iPhone's silent switch mutes the page, and an iPhone cannot vibrate instead.
  if ("audioSession" in navigator) Object.assign(Object(navigator.audioSession), { type: volume ? "playback" : "auto" });
  if (volume) (audio ??= open()).resume().catch(() => {});
  const report = () => onState(volume > 0 && audio?.state === "running");
  if (audio) audio.onstatechange = report;
  report();
}

/**
 * Plays a sound, if sound is on.
 * @param {string} name
 * @param {number} pitch 2 is an octave higher.
 */
export function play(name, pitch = 1) {
  if (!volume || audio?.state !== "running") return;
  const source = new AudioBufferSourceNode(audio, { buffer: recordings.get(name), playbackRate: pitch });
  source.connect(new GainNode(audio, { gain: volume })).connect(audio.destination);
  source.start();
  const buzz = BUZZES[name];
  if (buzz) navigator.vibrate?.(buzz);
}

function open() {
  const context = new AudioContext();
  for (const name of NAMES) {
    fetch(String(new URL(`sounds/${name}.wav`, import.meta.url)))
      .then((response) => response.arrayBuffer())
      .then((bytes) => context.decodeAudioData(bytes))
      .then((recording) => recordings.set(name, recording))
      .catch(() => {}); // the game goes on without it
  }
  return context;
}
