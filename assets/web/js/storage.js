// Local storage. Each of these throws if the browser refuses, and the game tells the player.

/** Other pages on the same host share the storage. */
const PREFIX = "connect4/";

/** @type {(name: string) => string | null} */
export const readStored = (name) => localStorage.getItem(PREFIX + name);

/** @type {(name: string, text: string) => void} */
export const writeStored = (name, text) => localStorage.setItem(PREFIX + name, text);

/** @type {(name: string) => void} */
export const removeStored = (name) => localStorage.removeItem(PREFIX + name);

/** @type {(folder: string) => string[]} */
export const listStored = (folder) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(`${PREFIX}${folder}/`))
    .map((key) => key.slice(PREFIX.length));
