// Lays real elements over what the canvas draws. All text goes in as text, never as markup.

import { send } from "./events.js";
import { COMPOSING } from "./keys.js";

/**
 * @typedef {object} Item an `Element` of src/gui/web/mirror.rs
 * @property {string} id
 * @property {"text" | "status" | "alert" | "dialog" | "button" | "choice" | "field" | "column" | "cell"} role
 * @property {string} label
 * @property {boolean} enabled
 * @property {boolean} [chosen]
 * @property {string} [value]
 * @property {boolean} [readOnly]
 * @property {number[]} rect
 * @property {number | null} limit
 */

const COLUMNS = 7;
const root = document.getElementById("mirror");
/** @type {Map<string, HTMLElement>} */
const elements = new Map();

const grid = Object.assign(document.createElement("div"), { role: "table", ariaLabel: "The grid, from the top row down" });
const rows = Array.from({ length: 6 }, () => Object.assign(document.createElement("div"), { role: "row" }));
grid.append(...rows);

/** @param {{ elements: Item[], focused: string | null, fieldFontSize: number, ink: string, focus: string, backdrop: string }} screen */
export function show(screen) {
  const items = screen.elements;
  const find = (role) => items.find((item) => item.role === role);

  paint(screen);
  // While a panel hides the messages, the last ones stay, so that closing it repeats nothing.
  if (find("status")) setText(document.getElementById("status"), find("status").label);
  setText(document.getElementById("alert"), find("alert")?.label ?? "");
  const title = find("dialog")?.label ?? null;
  Object.assign(root, { role: title && "dialog", ariaLabel: title });

  const mirrored = items.filter((item) => !["status", "alert"].includes(item.role));
  const wanted = new Set(mirrored.map((item) => item.id));
  for (const id of elements.keys()) if (!wanted.has(id)) elements.delete(id);
  const cells = [];
  const children = [];
  for (const item of mirrored) {
    if (!elements.has(item.id)) elements.set(item.id, create(item));
    const element = update(elements.get(item.id), item);
    if (item.role !== "cell") children.push(element);
    else if (cells.push(element) === 1) children.push(grid);
  }
  rows.forEach((row, index) => arrange(row, cells.slice(index * COLUMNS, (index + 1) * COLUMNS)));
  arrange(root, children);

  follow(screen.focused);
}

/** @type {string | null} */
let gameFocus = null;

/** Moves the page's focus when the game has moved its own. */
function follow(focused) {
  if (focused === gameFocus) return;
  gameFocus = focused;
  const element = elements.get(focused);
  // On a phone the keyboard would cover the sheet, so there a field waits to be asked for.
  if (element instanceof HTMLInputElement && !matchMedia("(pointer: fine)").matches) return;
  if (element === document.activeElement) return;
  if (element) element.focus({ preventScroll: true });
  else if (root.contains(document.activeElement)) document.activeElement.blur();
  element?.select?.();
}

function paint({ backdrop, ink, focus, fieldFontSize }) {
  const properties = { backdrop, ink, focus, "field-size": `${fieldFontSize}px` };
  for (const [name, value] of Object.entries(properties)) document.documentElement.style.setProperty(`--${name}`, value);
  document.querySelector("meta[name=theme-color]").content = backdrop;
}

/** Moves nothing that is already in place, because a moved element loses the focus. */
function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, index) => {
    if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] ?? null);
  });
}

function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function create(item) {
  const { id, role } = item;
  if (role === "cell") return Object.assign(document.createElement("div"), { role });
  if (role === "dialog") return document.createElement("h2");
  if (role === "text") return document.createElement("p");
  const control = role === "field" ? createField(item) : document.createElement("button");
  control.addEventListener("focus", () => send({ focus: { id } }));
  // Pointers go through to the canvas, so this is the keyboard's or a screen reader's click.
  if (role !== "field") control.addEventListener("click", () => send({ press: { id } }));
  return control;
}

/** @param {Item} item */
function createField({ id, limit, value, readOnly }) {
  const input = Object.assign(document.createElement("input"), {
    value: value ?? "",
    readOnly,
    autocomplete: "off",
    spellcheck: false,
    enterKeyHint: "done",
  });
  const report = (event) => {
    if (!event.isComposing) {
      let length = 0;
      for (const { index } of new Intl.Segmenter().segment(input.value)) {
        if (++length <= limit) continue;
        input.value = input.value.slice(0, index);
        break;
      }
    }
    send({ type: { id, text: input.value.toWellFormed() } });
  };
  input.addEventListener("input", report);
  input.addEventListener("compositionend", report);
  input.addEventListener("keydown", ({ key, keyCode }) => key === "Enter" && keyCode !== COMPOSING && send({ press: { id } }));
  if (readOnly) input.addEventListener("focus", () => input.select());
  return input;
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function update(element, { role, label, enabled, chosen, rect }) {
  const [left, top, width, height] = rect.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (role === "field") element.ariaLabel = label;
  else setText(element, label);
  if (element instanceof HTMLButtonElement) {
    // Not `disabled`, which would throw the focus off a column during the computer's turn.
    element.ariaDisabled = String(!enabled);
    if (role === "choice") element.ariaPressed = String(chosen);
  }
  return element;
}
