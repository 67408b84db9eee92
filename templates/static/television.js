// The board on a page of its own.

import { stayAwake } from "./awake.js";
import { Board } from "./board.js";
import { find, findAll, say } from "./dom.js";
import { arm } from "./parts.js";
import { poll } from "./poll.js";
import { play, setVolume } from "./sound.js";

const PARTY_POLL_MS = 2000;

const root = find(document, ".board");
const soundSwitch = find(document, ".television .sound");
const [party] = findAll(document, ".party[data-live]");

/**
 * Turns to whichever table one of the party's screens has been steered to.
 * @param {{ token: string, panel: string }} news
 */
function followParty({ token, panel }) {
  if (token !== party.dataset.token) return location.reload();
  party.innerHTML = panel;
  arm(party);
}

/**
 * Turns sound on or off. While it is off, or the browser waits for a press, the switch asks to be pressed.
 * @param {boolean} on
 */
function setSound(on) {
  sessionStorage.setItem("sound", String(on));
  setVolume(Number(on), (heard) => {
    soundSwitch.classList.toggle("quiet", heard);
    say(soundSwitch, soundSwitch.dataset[heard ? "off" : "on"]);
    play("tick");
  });
}

// At /tv, loading the page again opens the next table.
new Board(root, () => "television" in root.dataset && location.reload()).follow(String(root.dataset.live));
if (party) arm(party); // the next claim may lie where the last was just agreed to
if (party) poll(String(party.dataset.live), PARTY_POLL_MS, followParty, () => {});

soundSwitch.addEventListener("click", () => setSound(!soundSwitch.matches(".quiet")));
soundSwitch.hidden = false;
soundSwitch.focus({ preventScroll: true }); // so that a remote control's OK presses it
setSound(sessionStorage.getItem("sound") === "true");
stayAwake();
document.documentElement.classList.add("scripted"); // for fallback.js
