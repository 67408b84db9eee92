// The board on a page of its own.

import { Board } from "./board.js";
import { poll } from "./poll.js";

const root = document.querySelector(".board");
// At /tv, loading the page again opens the next table.
new Board(root, () => "television" in root.dataset && location.reload()).follow(root.dataset.live);

// A party's screens all turn to whichever table one of them is steered to.
const party = document.querySelector(".party[data-live]");
const follow = ({ token, panel }) => (token === party.dataset.token ? (party.innerHTML = panel) : location.reload());
if (party) poll(party.dataset.live, 2000, follow, () => {});

// Nobody touches a board, so its screen would go to sleep mid-game. The browser lets go whenever the tab is hidden,
// and may refuse, as on a low battery.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
