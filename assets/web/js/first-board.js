// The board that takes moves while the game is on its way. It only stacks discs: the engine says
// what the computer plays and whether play goes on, and the game replays it all under the rules.

import { forgetEarlyMoves, keepEarlyMoves, movesSoFar, snapshot } from "./boot-snapshot.js";
import * as engine from "./engine.js";
import { addDisc, drawBoard, fadeAway, fall, place, root } from "./first-board-view.js";
import { say, speak } from "./words.js";

/** In milliseconds, as in src/gui/input/taps.rs. */
const DOUBLE_TAP_TIME = 350;
const { first, moves: given } = snapshot.game;
let moves = "";
/** @type {"open" | "falling" | "closed" | "gone"} */
let state = "closed";
let isPressed = false;
let lastTap, waitingDisc, ring, onGone;

export const gone = new Promise((resolve) => (onGone = resolve));
export const isGone = () => state === "gone";

const toMove = () => ((first - 1 + moves.length) % 2) + 1;
const isComputersTurn = () => toMove() === 2 && snapshot.strength !== null;
const height = (column) => moves.split(column).length - 1;
const announce = (...sentences) => (document.getElementById("status").textContent = sentences.join(" ").trim());

function stack(column) {
  const disc = addDisc(toMove(), column, height(column) + 1);
  moves += column;
  return disc;
}

function markLastMove() {
  ring?.remove();
  if (moves) ring = place("div", "ring", moves.at(-1), height(moves.at(-1)));
}

function enter(next) {
  state = next;
  root.dataset.state = next;
  waitingDisc?.remove();
  if (next === "open") waitingDisc = addDisc(toMove(), 4);
}

/** @returns {Promise<number | undefined>} a column, unless the game is over or could never be */
async function engineMove() {
  const strength = isComputersTurn() ? snapshot.strength : 0;
  const seed = Math.floor(Math.random() * 2 ** 53);
  const answer = await engine.ask(JSON.stringify({ Move: { game: { first, moves: moves || "-" }, strength, seed } }));
  return answer && JSON.parse(answer)[1].Move;
}

async function drop(column) {
  const news = say(isComputersTurn() ? "page-replied" : "page-placed", { column, row: height(column) + 1 });
  enter("falling");
  const disc = stack(column);
  keepEarlyMoves(moves);
  const next = engineMove();
  await fall(disc, height(column));
  markLastMove();
  announce(news);
  enter("closed");
  await nextTurn(next, news);
}

async function nextTurn(next, news = "") {
  const column = await next;
  if (!column || isGone()) return;
  if (isComputersTurn()) return drop(column);
  enter("open");
  announce(news, say("which-column"));
}

function choose(column) {
  if (state !== "open") return;
  if (height(column) < 6) drop(column);
  else announce(say("column-full", { column }));
}

/** Between two people, a double tap would play both their moves. A key's click has no `detail`. */
function tap(column, { detail, timeStamp }) {
  if (detail > 0 && lastTap?.column === column && timeStamp - lastTap.timeStamp < DOUBLE_TAP_TIME) return;
  lastTap = { column, timeStamp };
  choose(column);
}

/** @returns {string} what src/gui/web/first_board.rs must catch up with */
export function earlyGame() {
  return JSON.stringify({ game: { first, moves: moves || "-" }, given: given.length });
}

/** The game has saved and drawn these moves. It takes over unless a disc or a finger is on its way. */
export function handOver() {
  forgetEarlyMoves();
  if (state === "falling" || isPressed) return false;
  const focusedColumn = columns.indexOf(document.activeElement);
  state = "gone";
  fadeAway();
  onGone(focusedColumn);
  return true;
}

speak(snapshot.language);
document.title = say("title");
drawBoard();
for (const text of document.querySelectorAll("[data-say]")) text.textContent = say(text.dataset.say);
document.getElementById("first-headline").hidden = snapshot.strength === null;
const columns = [1, 2, 3, 4, 5, 6, 7].map((column) => {
  const button = place("button", "column", column, 1);
  button.setAttribute("aria-label", say("page-column", { column }));
  button.onclick = (click) => tap(column, click);
  // The focus is for the keyboard: the game would take it over, with its ring and its ghost disc.
  button.onmousedown = (press) => press.preventDefault();
  return button;
});
root.onpointerdown = () => (isPressed = true);
for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => setTimeout(() => (isPressed = false)));
addEventListener("keydown", ({ key, code, repeat, ctrlKey, metaKey, altKey, shiftKey }) => {
  const digit = /^[1-7]$/.exec(key) ?? (shiftKey ? null : /^Digit([1-7])$/.exec(code));
  if (digit && !(repeat || ctrlKey || metaKey || altKey)) choose(Number(digit.at(-1)));
});

[...movesSoFar()].forEach(stack);
markLastMove();
// A link with the computer to move stands until the person has chosen a side.
if (snapshot.isCertain && !(snapshot.isLink && moves === given && isComputersTurn())) {
  nextTurn(moves === given && !isComputersTurn() ? true : engineMove());
}
