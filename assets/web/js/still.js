// What the game will open on, as far as the page can tell without it.

import { readStored } from "./storage.js";

/**
 * @typedef {object} Still as src/gui/web/still.rs leaves it in the storage
 * @property {{ first: 1 | 2, moves: string }} game
 * @property {number | null} strength the computer's, if it is player 2
 * @property {Record<string, string>} colours by their names in index.html, which has the defaults
 * @property {string[]} emblems each player's
 * @property {boolean | null} isReduced whether motion is, or null to follow the system
 * @property {string} [language]
 */

/** @type {Still} */
const FIRST_VISIT = { game: { first: 1, moves: "" }, strength: 200, colours: {}, emblems: ["Ring", "Diamond"], isReduced: null };

/** @returns {Still | undefined} nothing, if a game with a friend is open or a save left no still */
function saved() {
  try {
    const still = JSON.parse(readStored("still.json"));
    if (JSON.parse(readStored("online/choices.json"))?.open) return undefined;
    if (still) return { ...FIRST_VISIT, ...still, game: plainGame(still.game.first, still.game.moves) };
    return readStored("save.json") ? undefined : FIRST_VISIT;
  } catch {
    return FIRST_VISIT;
  }
}

/** Only moves that are written as columns, and that fit. The game reads every other form. */
function plainGame(first, written) {
  const moves = /^(?:-|([1-7]*)[.,;:!?)]?)$/.exec(written);
  const fits = moves && [..."1234567"].every((column) => written.split(column).length <= 7);
  return fits && ["1", "2"].includes(String(first)) ? { first: Number(first), moves: moves[1] ?? "" } : undefined;
}

const query = new URLSearchParams(location.href.split(/[?#]/).slice(1).join("&"));
const isFromAFriend = /^#([^=]+$|post=)/.test(location.hash);
const last = isFromAFriend ? undefined : saved();
const game = query.has("pos") ? plainGame(query.get("first")?.replace(/\W$/, "") ?? 1, query.get("pos")) : last?.game;

/** `isCertain` unless the game may well open on something else. */
export const still = {
  ...(last ?? FIRST_VISIT),
  game: game ?? last?.game ?? FIRST_VISIT.game,
  isLink: query.has("pos"),
  isCertain: Boolean(last && game),
};
