// Local storage, and other tabs' changes to it.

import { send } from "./events.js";

/** Other pages on the same host share the storage. */
const PREFIX = "connect4/";

/** If the browser refuses, throws the name of its exception, and the game tells the player. */
const refusable =
  (work) =>
  (...given) => {
    try {
      return work(...given);
    } catch (error) {
      throw error.name;
    }
  };

/** @type {(name: string) => string | null} */
export const readStored = refusable((name) => localStorage.getItem(PREFIX + name));

/** @type {(name: string, text: string) => void} */
export const writeStored = refusable((name, text) => localStorage.setItem(PREFIX + name, text));

/** @type {(name: string) => void} */
export const removeStored = refusable((name) => localStorage.removeItem(PREFIX + name));

/** @type {(folder: string) => string[]} */
export const listStored = refusable((folder) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`${PREFIX}${folder}/`))
    .map((key) => key.slice(PREFIX.length)),
);

let hasAskedToKeep = false;

/** Without this, Safari clears the storage after seven days away. Plain HTTP cannot ask. */
export function keepStorage() {
  if (!hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
  hasAskedToKeep = true;
}

// Only the tab that is looked at catches up, or two computers would answer one move.
addEventListener("focus", () => send("lookedAt"));
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && document.hasFocus() && send("lookedAt"));
document.addEventListener("visibilitychange", () => document.hidden || send("lookedAt"));
