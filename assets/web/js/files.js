// Files, links and results, on their way out of the page and into it.

import { send } from "./events.js";

/**
 * By the system's share sheet, or else the clipboard, or else the player's own hand.
 * @param {{ url: string } | { text: string }} shared
 */
async function share(shared) {
  const text = shared.url ?? shared.text;
  try {
    await navigator.share(shared);
    return send({ shared: text });
  } catch (error) {
    // The player closed the sheet, or has it open already.
    if (["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  try {
    await navigator.clipboard.writeText(text);
    send("copied");
    send({ shared: text });
  } catch {
    send({ notCopied: { text } });
  }
}

/** @type {(query: string) => string} */
const linkTo = (query) => `${location.origin}${location.pathname}?${query}`;

/** @type {(query: string) => Promise<void>} */
export const shareLink = (query) => share({ url: linkTo(query) });

/** @type {(text: string, query: string) => Promise<void>} */
export const shareResult = (text, query) => share({ text: `${text}\n${linkTo(query)}` });

/** @type {(text: string) => Promise<void>} */
export const shareText = (text) => share({ text });

/** Enough to be refused as too long, without handing the game megabytes. */
const MOST_PASTED = 5000;

/** @type {(text: string) => void} */
const sendPasted = (text) => send({ pasted: text.slice(0, MOST_PASTED).toWellFormed() });

export async function readClipboard() {
  sendPasted((await navigator.clipboard?.readText?.().catch(() => "")) ?? "");
}

// An input would lose the line ends of a board, so the game takes those pastes too.
addEventListener("paste", ({ clipboardData, target }) => {
  const text = clipboardData?.getData("text") ?? "";
  if (!(target instanceof HTMLInputElement) || text.trim().includes("\n")) sendPasted(text);
});

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Safari forgets the choice if the input is collected while its dialog is open. */
const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });

/** @param {number} mostBytes */
export function pickFile(mostBytes) {
  picker.value = "";
  picker.onchange = () => {
    const [file] = picker.files;
    if (!file) return;
    if (file.size > mostBytes) return send("fileTooLarge");
    // Unlike `file.text()`, this heeds a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => send({ file: { text: reader.result } });
    reader.onerror = () => send("fileUnreadable");
    reader.readAsText(file);
  };
  picker.click();
}
