// What the game will open on, as far as the page can tell without it.

import { readStored, removeStored, writeStored } from "./storage.js";

/**
 * @typedef {object} BootSnapshot as src/gui/web/boot_snapshot.rs leaves it in the storage
 * @property {{ first: 1 | 2, moves: string }} game on any board but the classic, it has no `moves`
 * @property {number | null} strength the computer's, if it is player 2
 * @property {Record<string, string>} colours by their names in index.html, which has the defaults
 * @property {string[]} emblems each player's
 * @property {boolean | null} isReduced whether motion is, or null to follow the system
 * @property {string} [language]
 */

/** @type {BootSnapshot} */
const FIRST_VISIT = { game: { first: 1, moves: "" }, strength: 0, colours: {}, emblems: ["Ring", "Diamond"], isReduced: null };

/** @returns {BootSnapshot | undefined} nothing, if a game with a friend is open or a save left no snapshot */
function saved() {
  try {
    const snapshot = JSON.parse(readStored("still.json"));
    if (JSON.parse(readStored("online/choices.json"))?.open) return undefined;
    if (snapshot) return { ...FIRST_VISIT, ...snapshot, game: plainGame(snapshot.game.first, snapshot.game.moves) };
    return readStored("save.json") ? undefined : FIRST_VISIT;
  } catch {
    return FIRST_VISIT;
  }
}

/** Only moves that are written as columns, and that fit. The game reads every other form. */
function plainGame(first, written) {
  const moves = /^(?:-|([1-7]+)[.,;:!?)]?)$/.exec(written);
  const fits = moves && [..."1234567"].every((column) => written.split(column).length <= 7);
  return fits && ["1", "2"].includes(String(first)) ? { first: Number(first), moves: moves[1] ?? "" } : undefined;
}

/** The first board's moves, stored until the game has them. It is of no use to complain if that is refused. */
function withEarlyMoves(use) {
  try {
    return use("first-board.json");
  } catch {
    return undefined;
  }
}

/** @type {{ first: 1 | 2, given: string, moves: string, isLink: boolean } | undefined} */
const early = withEarlyMoves((name) => JSON.parse(readStored(name)));
// Moves that were made on a link's position need that link again.
if (early?.isLink && !location.search && !location.hash) history.replaceState(null, "", `?pos=${early.given || "-"}&first=${early.first}`);

const query = new URLSearchParams(location.href.split(/[?#]/).slice(1).join("&"));
const isFromAFriend = /^#([^=]+$|post=)/.test(location.hash);
const isElsewhere = isFromAFriend || ["lesson", "puzzle", "daily", "review"].some((name) => query.has(name));
const last = isElsewhere ? undefined : saved();
const isLink = query.has("pos") && !isElsewhere;
const linked = isLink ? plainGame(query.get("first")?.replace(/\W$/, "") ?? 1, query.get("pos")) : undefined;
const game = query.has("pos") || query.has("board") ? linked : last?.game;

/** `isCertain` unless the game may well open on something else, and `isClassic` unless that may be another board. */
export const snapshot = {
  ...(last ?? FIRST_VISIT),
  game: game ?? last?.game ?? FIRST_VISIT.game,
  isLink,
  isCertain: Boolean(last && game),
  // A link that is refused leaves the saved game on the board, whichever board that is.
  isClassic: Boolean(last && !query.has("board") && (linked || last.game)),
};

/** The snapshot's moves, and any that the last visit made after them and the game never saw. */
export function movesSoFar() {
  const { first, moves } = snapshot.game;
  const followsOn = early?.first === first && moves.startsWith(early.given) && plainGame(first, early.moves)?.moves.startsWith(moves);
  return followsOn ? early.moves : moves;
}

/** @param {string} moves */
export function keepEarlyMoves(moves) {
  const { first, moves: given } = snapshot.game;
  withEarlyMoves((name) => writeStored(name, JSON.stringify({ first, given, moves, isLink: snapshot.isLink })));
}

export const forgetEarlyMoves = () => withEarlyMoves(removeStored);
