// Hands the game's keys to the game, wherever the focus is, and leaves the rest to the browser.

import { send } from "./events.js";

const NAMED_KEYS = /^(Enter|Escape|Arrow(Left|Right|Up|Down)|Home|End|Page(Up|Down))$/;

/**
 * @param {KeyboardEvent} event
 * @returns {string | undefined} the key's name for the game, if it is the game's
 */
function gameKey({ key, code, target, isComposing, altKey, ctrlKey, metaKey, shiftKey }) {
  if (isComposing || altKey) return undefined;
  if (target instanceof HTMLInputElement) return ["Enter", "Escape"].includes(key) ? key : undefined;
  if (target instanceof HTMLButtonElement && ["Enter", " "].includes(key)) return undefined;
  if (ctrlKey || metaKey) return key.toLowerCase() === "z" ? (shiftKey ? "Redo" : "Undo") : undefined;
  // By position, so that digits need no Shift on a French keyboard.
  if (/^Digit\d$/.test(code)) return code.at(-1);
  return NAMED_KEYS.test(key) || /^[\d uhrmyn?]$/i.test(key) ? key : undefined;
}

export function listenForKeys() {
  addEventListener("keydown", (event) => {
    const name = gameKey(event);
    if (name === undefined) return;
    event.preventDefault();
    // The arrows take Enter and Space back from whichever button had them.
    if (/^Arrow(Left|Right)$/.test(name) && !event.target.closest("[role=dialog]")) document.activeElement?.blur();
    send({ key: { name, repeat: event.repeat } });
  });
}
