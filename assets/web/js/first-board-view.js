// Draws the first board, after src/gui/board/board.wgsl and src/gui/art/disc.rs.

import { layOut } from "./layout.js";
import { snapshot } from "./boot-snapshot.js";

/** In cells a second squared, and the share of its fall that a disc bounces back. */
const [GRAVITY, REBOUND] = [60.7, 0.04];
const [SPEEDING, SLOWING] = ["cubic-bezier(.333, 0, .667, .333)", "cubic-bezier(.333, .667, .667, 1)"];
/** The row in which a disc waits. */
const LANE = 7.17;
/** The unit is a hundredth of a cell. */
const EMBLEMS = {
  Ring: '<circle r="14.5" fill="none" stroke-width="7.5"/>',
  Cross: '<path d="M-14 0H14M0-14V14" stroke-width="11"/>',
  Diamond: '<path d="M0-18L18 0L0 18L-18 0Z"/>',
  Heart: '<path d="M0 18C-32-3-12-26 0-9C12-26 32-3 0 18Z"/>',
  Moon: '<path d="M-2-18.5A18.6 18.6 0 1 0 17.5 6.5A16 16 0 0 1-2-18.5Z"/>',
  Star: '<path d="M0-22L6.2-8L21.4-6.5L10 3.7L13.2 18.7L0 11L-13.2 18.7L-10 3.7L-21.4-6.5L-6.2-8Z"/>',
};

export const root = document.getElementById("first-board");
const face = document.getElementById("face");
const isReduced = snapshot.isReduced ?? matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Puts an element of this tag and class on a cell. */
export function place(tag, className, column, row) {
  const element = Object.assign(document.createElement(tag), { className });
  element.style.cssText = `--column: ${column}; --row: ${row}`;
  return face.parentElement.appendChild(element);
}

export function addDisc(player, column, row = LANE) {
  const disc = place("div", `disc player-${player}`, column, row);
  const lip = '<circle r="31" fill="none" stroke="url(#lip)" stroke-width="2"/>';
  disc.innerHTML = `<svg viewBox="-44.5 -44.5 89 89" aria-hidden="true">${lip}${EMBLEMS[snapshot.emblems[player - 1]] ?? ""}</svg>`;
  return disc;
}

/** @returns {Promise<unknown>} once it has landed and come to rest */
export function fall(disc, row) {
  const distance = LANE - row;
  const seconds = (height) => Math.sqrt((2 * height) / GRAVITY);
  const [down, hop] = [seconds(distance), seconds(REBOUND * distance)];
  const whole = down + 2 * hop;
  const at = (time, height, easing) => ({ offset: time / whole, transform: `translateY(${(-100 * height) / 0.89}%)`, easing });
  const frames = [at(0, distance, SPEEDING), at(down, 0, SLOWING), at(down + hop, REBOUND * distance, SPEEDING), at(whole, 0)];
  return disc.animate(frames, isReduced ? 0 : 1000 * whole).finished;
}

/** The game is underneath by now, with the same board, and its buttons come into view. */
export function fadeAway() {
  root.inert = true;
  return root.animate({ opacity: 0 }, { duration: isReduced ? 0 : 180, fill: "forwards" }).finished.then(() => root.remove());
}

function fit() {
  const { width, height } = root.getBoundingClientRect();
  for (const [name, length] of Object.entries(layOut(width, height))) root.style.setProperty(`--${name}`, `${length}px`);
}

export function drawBoard() {
  for (const [name, colour] of Object.entries(snapshot.colours)) document.documentElement.style.setProperty(`--${name}`, colour);
  const holes = Array.from({ length: 42 }, (_, index) => [63 + 100 * (index % 7), 63 + 100 * Math.floor(index / 7)]);
  const outline = face.querySelector("path");
  const circles = holes.map(([x, y]) => `M${x} ${y - 41}a41 41 0 0 0 0 82a41 41 0 0 0 0-82`);
  outline.setAttribute("d", outline.getAttribute("d") + circles.join(""));
  face.insertAdjacentHTML("beforeend", holes.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="41.3"/>`).join(""));
  for (const [kind, count] of [["column", 7], ["row", 6]]) {
    for (let number = 1; number <= count; number++) {
      const label = place("span", `${kind}-number`, number, number);
      label.textContent = number;
      label.setAttribute("aria-hidden", "true");
    }
  }
  // This page can draw only the classic board, so any other waits for the game.
  face.parentElement.style.visibility = snapshot.isClassic ? "" : "hidden";
  fit();
  new ResizeObserver(fit).observe(root);
  root.classList.add("drawn");
}
