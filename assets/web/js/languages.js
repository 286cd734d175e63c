// Fetches a translation, or a piece of a font, when the game first needs it, and keeps it for
// offline play. scripts/site_languages.py makes the files, and src/gui/web/fonts.rs takes them.

import { fetchOk } from "./download.js";
import { wake } from "./events.js";
import { spokenLanguage } from "./words.js";

export { speak } from "./words.js";

/**
 * @typedef {object} Piece some of a font's characters
 * @property {string} name
 * @property {string[]} files a regular face, and a bold one if there is any
 * @property {string} language whose shapes it has, or nothing if it has emoji or only spells a language's name
 * @property {string[]} neededBy the languages that cannot be read without it
 * @property {[number, number][]} spans its code points
 */

/** The cache that service-worker.js keeps this release in. It may not be running yet. */
const CACHE = `connect4 ${new URL("..", import.meta.url)} ${import.meta.url.split("/").at(-2)}`;

/** @returns {Promise<Uint8Array>} */
async function unpack(file) {
  const url = new URL(`${file}.gz`, import.meta.url);
  const bytes = new Uint8Array(await (await fetchOk(url)).arrayBuffer());
  keep(url, bytes);
  // Some hosts declare the encoding, and then the browser has unpacked it.
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

async function keep(url, bytes) {
  try {
    if (url.pathname.includes("/languages/")) await (await caches.open(CACHE)).put(url, new Response(bytes));
  } catch {
    // There is no offline copy here, as on plain HTTP.
  }
}

const text = async (file) => new TextDecoder().decode(await unpack(file));

/** Does the work once for each key, unless it fails. */
function once(work) {
  const started = new Map();
  return (key) => {
    if (!started.has(key)) {
      started.set(key, work(key));
      started.get(key).catch(() => started.delete(key));
    }
    return started.get(key);
  };
}

const arrived = [];
/** @type {() => Promise<Piece[]>} */
const allPieces = once(async () => JSON.parse(await text("font-index")));
const fetchPiece = once(async ({ name, files, language }) => {
  for (const bytes of await Promise.all(files.map(unpack))) arrived.push({ family: name, language, bytes });
  wake();
});

export const takeFont = () => arrived.shift();

/** @type {Map<string, string | Error | undefined>} */
const translations = new Map();

async function fetchTranslation(tag) {
  translations.set(tag, undefined);
  const fonts = allPieces().then((pieces) => Promise.all(pieces.filter((it) => it.neededBy.includes(tag)).map(fetchPiece)));
  translations.set(tag, await Promise.all([text(`languages/${tag}`), fonts]).then(([words]) => words, (cause) => new Error(tag, { cause })));
  wake();
}

/** Nothing while it is on its way. A failure is thrown once, and the next call tries again. */
export function translation(tag) {
  if (!translations.has(tag)) fetchTranslation(tag);
  const words = translations.get(tag);
  if (!(words instanceof Error)) return words;
  translations.delete(tag);
  throw words;
}

export async function fetchCharacters(characters, spoken) {
  // The smallest piece that will do, and else one with the shapes that the reader is used to.
  const rank = ({ language }) => (language === "" ? 0 : language === spoken ? 1 : 2);
  try {
    const pieces = [...(await allPieces())].sort((a, b) => rank(a) - rank(b));
    const holding = (code) => pieces.find(({ spans }) => spans.some(([first, last]) => first <= code && code <= last));
    await Promise.all([...characters].map((it) => holding(it.codePointAt(0))).filter(Boolean).map(fetchPiece));
  } catch {
    addEventListener("online", () => fetchCharacters(characters, spoken), { once: true });
  }
}

export const browserLanguages = () => [...navigator.languages];

let ownFaces;
export const ownFace = (weight) => ownFaces[weight];

/** What the game's first frame needs. It can do without the translation, but not without its own font. */
export async function load() {
  const tag = spokenLanguage();
  [ownFaces] = await Promise.all([Promise.all(["font-0", "font-1"].map(unpack)), tag === "en" || fetchTranslation(tag)]);
}
