// Hands the game's keys to the game, wherever the focus is, and leaves the rest to the browser.

import { send } from "./events.js";

/** Safari ends a composition before it reports the key that did so. */
export const COMPOSING = 229;

/** @param {KeyboardEvent} event */
function isForTheElement({ key, keyCode, target, isComposing, altKey }) {
  if (isComposing || keyCode === COMPOSING || altKey) return true;
  if (target instanceof HTMLInputElement) return key !== "Escape";
  return target instanceof HTMLButtonElement && ["Enter", " "].includes(key);
}

/** @param {(press: string) => boolean} isOurs looks the key up in src/gui/input/keys.rs */
export function onKey(isOurs) {
  addEventListener("keydown", (event) => {
    const { key, code, repeat } = event;
    const press = { key, code, repeat, control: event.ctrlKey || event.metaKey, shift: event.shiftKey };
    if (isForTheElement(event) || !isOurs(JSON.stringify(press))) return;
    event.preventDefault();
    send({ key: press });
  });
}
