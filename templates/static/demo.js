// The demo's page: it keeps the phones, the board and the meter in step with the server, which holds all the state.

import { Board } from "./board.js";
import { Handset } from "./handset.js";
import { poll } from "./poll.js";

const POLL_MS = 300;

const shelf = document.querySelector(".phones");
const addPhone = document.querySelector("#add-phone");
const addBrowser = document.querySelector("#add-browser");
const fullBoard = document.querySelector("#full-board");
const base = shelf.dataset.demo;
const board = new Board(document.querySelector(".board"));
const handsets = [];
let phonesShown = [];

const poller = poll(`${base}/state`, POLL_MS, show, (status) => {
  const words = status === "ok" ? "" : "The demo has stopped. Run it again to play on.";
  const notice = document.querySelector("#stopped");
  if (notice.textContent !== words) notice.textContent = words;
});

addPhone.addEventListener("click", () => post("phones"));
addBrowser.addEventListener("click", () => browse(`${addBrowser.dataset.play}?code=${lastUsed()?.table ?? ""}`));
shelf.addEventListener("click", (event) => {
  if (!event.target.matches(".thread a")) return;
  event.preventDefault();
  browse(event.target.pathname + event.target.search);
});

/** There is one browser, since every frame of this page would share its cookie. */
function browse(path) {
  if (!shelf.querySelector("iframe")) {
    shelf.prepend(document.querySelector("#browser").content.cloneNode(true));
    shelf.querySelector("iframe").addEventListener("load", followBrowser);
    addBrowser.disabled = true; // were it hidden, a double click would land on the button that slid into its place
  }
  const frame = shelf.querySelector("iframe");
  frame.src = path;
  frame.focus();
  frame.closest(".handset").scrollIntoView({ block: "nearest", inline: "nearest" });
}

function followBrowser() {
  if (!browserSeat()) return;
  sessionStorage.setItem("last-used", "browser");
  followTable();
}

function browserSeat() {
  return shelf.querySelector("iframe")?.contentDocument?.querySelector("#seat")?.dataset;
}

function show({ phones, full, bill }) {
  // A demo that was started afresh knows nothing of the texts on this page.
  if (handsets.some((handset, number) => !handset.continuesInto(phones[number]))) return location.reload();

  const loading = !handsets.length;
  phones.forEach((phone, number) => {
    const added = !handsets[number];
    if (added) handsets.push(newHandset(number));
    handsets[number].show(phone);
    if (added && !loading) handsets[number].focus();
  });
  addPhone.disabled = full;
  for (const figure of document.querySelectorAll("[data-bill]")) {
    const value = bill[figure.dataset.bill];
    figure.textContent = figure.dataset.bill === "dollars" ? `$${value.toFixed(2)}` : value;
  }
  phonesShown = phones;
  followTable();
}

function newHandset(number) {
  const handset = new Handset(document.querySelector("#handset"), (action, body) => {
    sessionStorage.setItem("last-used", number);
    return post(`phones/${number}/${action}`, body);
  });
  shelf.append(handset.element);
  return handset;
}

/** The phones may sit at different tables. The board shows that of the one last used. */
function lastUsed() {
  const all = { ...phonesShown, browser: browserSeat() };
  return [all[sessionStorage.getItem("last-used")], ...Object.values(all)].find((each) => each?.token);
}

function followTable() {
  const token = lastUsed()?.token;
  if (token) {
    fullBoard.href = fullBoard.dataset.boards + token;
    fullBoard.hidden = false;
    board.follow(`${fullBoard.href}/live`);
  }
}

/** Resolves to whether the server took it. If the server has gone, the poll that follows says so. */
async function post(path, body = {}) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`${base}/${path}`, request).catch(() => null);
  poller.now();
  return Boolean(response?.ok);
}
