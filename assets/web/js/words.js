// The few sentences that the page says for itself. scripts/web copies them from the Fluent files.

import { MESSAGES } from "./release.js";

let language;

/** As the game does it: from pt-BR to pt, and failing that any variety, as zh-Hans for zh-CN. */
function nearest(wanted) {
  const known = Object.keys(MESSAGES);
  const subtags = wanted.toLowerCase().split("-");
  const shorter = subtags.map((_, dropped) => subtags.slice(0, subtags.length - dropped).join("-"));
  const exact = shorter.map((tag) => known.find((it) => it.toLowerCase() === tag));
  return exact.find(Boolean) ?? known.find((tag) => tag.startsWith(`${subtags[0]}-`));
}

/** @param {string | undefined} chosen the game's language, or else it is the browser's */
export function speak(chosen) {
  language = [String(chosen), ...navigator.languages, "en"].map(nearest).find(Boolean);
  Object.assign(document.documentElement, { lang: language, dir: say("language-direction") });
  document.querySelector("h1").textContent = say("title");
}

export const spokenLanguage = () => language;

/**
 * @param {string} id a message of one line, with no selector
 * @param {Record<string, number>} [values]
 */
export function say(id, values) {
  const sentence = MESSAGES[language]?.[id] ?? MESSAGES.en[id];
  return sentence.replace(/\{ *\$(\w+) *\}/g, (_, name) => values[name]);
}
