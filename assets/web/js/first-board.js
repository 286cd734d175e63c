// The board that takes moves while the game is on its way. It only stacks discs: the engine says
// what the computer plays and whether play goes on, and the game replays it all under the rules.

import * as engine from "./engine.js";
import { addDisc, drawBoard, fadeAway, fall, place, root } from "./picture.js";
import { still } from "./still.js";
import { say, speak } from "./words.js";

const HELD = "connect4/held";
const { first, moves: given } = still.game;
let moves = "";
/** @type {"open" | "falling" | "closed" | "gone"} */
let state = "closed";
let isPressed = false;
let waitingDisc, ring, onGone;

export const gone = new Promise((resolve) => (onGone = resolve));
export const isGone = () => state === "gone";

const toMove = () => ((first - 1 + moves.length) % 2) + 1;
const isComputersTurn = () => toMove() === 2 && still.strength !== null;
const height = (column) => moves.split(column).length - 1;
const announce = (...sentences) => (document.getElementById("status").textContent = sentences.join(" ").trim());

/** Moves made here outlast a reload, where the browser allows it. */
function withHeld(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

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
  const strength = isComputersTurn() ? still.strength : 0;
  const seed = Math.floor(Math.random() * 2 ** 53);
  const answer = await engine.ask(JSON.stringify({ Move: { game: { first, moves: moves || "-" }, strength, seed } }));
  return answer && JSON.parse(answer)[1].Move;
}

async function drop(column) {
  const news = say(isComputersTurn() ? "page-replied" : "page-placed", { column, row: height(column) + 1 });
  enter("falling");
  const disc = stack(column);
  withHeld((storage) => storage.setItem(HELD, JSON.stringify({ first, given, moves })));
  const next = engineMove();
  await fall(disc, height(column));
  markLastMove();
  announce(news);
  enter("closed");
  await carryOn(next, news);
}

async function carryOn(next, news = "") {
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

/** @returns {string} what src/gui/web/first_board.rs must catch up with */
export function held() {
  return JSON.stringify({ game: { first, moves: moves || "-" }, given: given.length });
}

/** The game has drawn what is held. It takes over unless a disc or a finger is on its way. */
export function giveWay() {
  if (state === "falling" || isPressed) return false;
  const focusedColumn = columns.indexOf(document.activeElement);
  state = "gone";
  withHeld((storage) => storage.removeItem(HELD));
  fadeAway();
  onGone(focusedColumn);
  return true;
}

speak(still.language);
document.title = say("title");
drawBoard();
for (const text of document.querySelectorAll("[data-say]")) text.textContent = say(text.dataset.say);
document.getElementById("first-headline").hidden = still.strength === null;
const columns = [1, 2, 3, 4, 5, 6, 7].map((column) => {
  const button = place("button", "column", column, 1);
  button.setAttribute("aria-label", say("page-column", { column }));
  button.onclick = () => choose(column);
  return button;
});
root.onpointerdown = () => (isPressed = true);
for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => setTimeout(() => (isPressed = false)));
addEventListener("keydown", ({ key, code, repeat, ctrlKey, metaKey, altKey, shiftKey }) => {
  const digit = /^[1-7]$/.exec(key) ?? (shiftKey ? null : /^Digit([1-7])$/.exec(code));
  if (digit && !(repeat || ctrlKey || metaKey || altKey)) choose(Number(digit.at(-1)));
});

const before = withHeld((storage) => JSON.parse(storage.getItem(HELD)));
[...(before?.first === first && before.given === given ? before.moves : given)].forEach(stack);
markLastMove();
// A link with the computer to move stands until the person has chosen a side.
if (still.isCertain && !(still.isLink && moves === given && isComputersTurn())) {
  carryOn(moves === given && !isComputersTurn() ? true : engineMove());
}
