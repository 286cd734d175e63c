// Lays real elements over what the canvas draws. All text goes in as text, never as markup.

import { send } from "./events.js";
import { COMPOSING } from "./keys.js";
import { say } from "./words.js";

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
 */

const COLUMNS = 7;
const root = document.getElementById("mirror");
/** @type {Map<string, HTMLElement>} */
const elements = new Map();

/** By attributes, because Firefox before 119 has no such properties. Null takes one away. */
function describe(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  return element;
}

const grid = describe(document.createElement("div"), { role: "table" });
const rows = Array.from({ length: 6 }, () => describe(document.createElement("div"), { role: "row" }));
grid.append(...rows);

/** @param {{ elements: Item[], focused: string | null, fieldFontSize: number, ink: string, backdrop: string }} screen */
export function show(screen) {
  const items = screen.elements;
  const find = (role) => items.find((item) => item.role === role);

  paint(screen);
  // While a panel hides the messages, the last ones stay, so that closing it repeats nothing.
  if (find("status")) setText(document.getElementById("status"), find("status").label);
  showAlerts(items.filter((item) => item.role === "alert").map((item) => item.label));
  const title = find("dialog")?.label ?? null;
  describe(root, { role: title && "dialog", "aria-label": title });
  describe(grid, { "aria-label": say("page-grid") });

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

function paint({ backdrop, ink, fieldFontSize }) {
  const properties = { backdrop, ink, "field-size": `${fieldFontSize}px` };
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
 * Only a new one is read out, so a notice that stays neither hides the others nor is repeated with them.
 * @param {string[]} texts
 */
function showAlerts(texts) {
  const region = document.getElementById("alert");
  const added = new Set(texts);
  for (const shown of [...region.children]) if (!added.delete(shown.textContent)) shown.remove();
  for (const textContent of added) region.append(Object.assign(document.createElement("p"), { textContent }));
}

/**
 * @param {Item} item
 * @returns {HTMLElement}
 */
function create(item) {
  const { id, role } = item;
  if (role === "cell") return describe(document.createElement("div"), { role });
  if (role === "dialog") return document.createElement("h2");
  if (role === "text") return document.createElement("p");
  const control = role === "field" ? createField(item) : document.createElement("button");
  control.dataset.role = role;
  const takeFocus = () => id === gameFocus || send({ focus: { id } });
  control.addEventListener("focus", takeFocus);
  if (role === "field") return control;
  // Pointers go through to the canvas, so this is the keyboard's or a screen reader's click.
  control.addEventListener("click", () => {
    takeFocus();
    send({ press: { id } });
  });
  return control;
}

/** @type {HTMLInputElement | null} */
let composing = null;

/** @param {Item} item */
function createField({ id, readOnly }) {
  const input = Object.assign(document.createElement("input"), { readOnly, dir: "auto", autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
  const report = ({ isComposing }) => {
    composing = isComposing ? input : null;
    send({ type: { id, text: input.value } });
  };
  input.addEventListener("input", report);
  input.addEventListener("compositionend", report);
  input.addEventListener("keydown", ({ key, keyCode, isComposing }) => {
    if (key === "Enter" && !isComposing && keyCode !== COMPOSING) send({ press: { id } });
  });
  if (readOnly) input.addEventListener("focus", () => input.select());
  return input;
}

/** The game decides how much of what was typed a field keeps. */
function keep(input, value) {
  if (input === composing || input.value === value) return;
  const afterCaret = input.value.length - input.selectionEnd;
  input.value = value;
  if (input === document.activeElement) input.selectionStart = input.selectionEnd = Math.max(value.length - afterCaret, 0);
}

/**
 * @param {HTMLElement} element
 * @param {Item} item
 */
function update(element, { role, label, enabled, chosen, value, rect }) {
  const [left, top, width, height] = rect.map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
  if (role === "field") keep(describe(element, { "aria-label": label }), value);
  else setText(element, label);
  if (element instanceof HTMLButtonElement) {
    // Not `disabled`, which would throw the focus off a column during the computer's turn.
    describe(element, { "aria-disabled": !enabled, "aria-pressed": role === "choice" ? chosen : null });
  }
  return element;
}

/** @param {number} index from 0 */
export function focusColumn(index) {
  root.querySelectorAll("[data-role=column]")[index]?.focus();
}
