// The few sentences that the page says for itself. scripts/web copies them from the Fluent files.

import { MESSAGES } from "./release.js";

const spoken = [...navigator.languages, "en"].flatMap((tag) => [tag, tag.split("-")[0]]);
let language;

/** @param {string | undefined} chosen the game's language, or else it is the browser's */
export function speak(chosen) {
  language = [chosen, ...spoken].find((tag) => Object.hasOwn(MESSAGES, tag));
  document.documentElement.lang = language;
}

/**
 * @param {string} id a message of one line, with no selector
 * @param {Record<string, number>} [values]
 */
export function say(id, values) {
  const sentence = MESSAGES[language]?.[id] ?? MESSAGES.en[id];
  return sentence.replace(/\{ *\$(\w+) *\}/g, (_, name) => values[name]);
}
