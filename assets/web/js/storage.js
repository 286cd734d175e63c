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

/** Stored once the player has been warned, so that they are warned once. */
const WARNED = `${PREFIX}warned-of-erasing`;

let hasAskedToKeep = false;

/** The browser's offer to install the page, where it makes one. */
let installOffer;
addEventListener("beforeinstallprompt", (offer) => (installOffer = offer));

/** An offer can be taken up once. */
export function install() {
  installOffer?.prompt().catch(() => {});
  installOffer = undefined;
}

/**
 * Asks the browser not to erase the storage, and warns the player if it will not promise. Safari
 * erases a site's storage after seven days away, unless it is installed. Plain HTTP cannot ask.
 */
export async function keepStorage() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  if (isKept || matchMedia("(display-mode: standalone)").matches) return;
  try {
    if (localStorage.getItem(WARNED)) return;
    localStorage.setItem(WARNED, "yes");
  } catch {
    // The player has been told that nothing can be saved.
    return;
  }
  send({ storageNotKept: { canInstall: Boolean(installOffer) } });
}

// Only the tab that is looked at catches up, or two computers would answer one move.
addEventListener("focus", () => send("lookedAt"));
addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && document.hasFocus() && send("lookedAt"));
document.addEventListener("visibilitychange", () => document.hidden || send("lookedAt"));
