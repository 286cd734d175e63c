// Links and files, on their way out of the page and into it.

import { send } from "./events.js";

/** @param {string} query */
export async function copyLink(query) {
  const link = `${location.origin}${location.pathname}?${query}`;
  try {
    await navigator.clipboard.writeText(link);
    send("copied");
  } catch {
    send({ notCopied: { link } });
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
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
    reader.onerror = () => send({ fileUnreadable: { cause: reader.error.message } });
    reader.readAsText(file);
  };
  picker.click();
}
