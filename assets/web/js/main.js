// Loads the game, and gives it the `connect4` object that src/gui/web/page.rs declares.

import * as address from "./address.js";
import * as alerts from "./alerts.js";
import { download } from "./download.js";
import * as engine from "./engine.js";
import * as events from "./events.js";
import * as files from "./files.js";
import * as firstBoard from "./first-board.js";
import { onKey } from "./keys.js";
import * as languages from "./languages.js";
import * as mirror from "./mirror.js";
import * as network from "./network.js";
import { GAME_BYTES } from "./release.js";
import { playSound } from "./sound.js";
import * as speech from "./speech.js";
import * as stage from "./stage.js";
import * as storage from "./storage.js";
import * as updates from "./updates.js";
import { say } from "./words.js";

/** @param {string} message */
function giveUp(message) {
  const failure = document.getElementById("failure");
  failure.hidden = false;
  failure.querySelector("p").textContent = say(message);
  document.getElementById("stage").inert = true;
}

/** The game runs unseen behind the first board for a while. Its latest call waits until it is seen. */
function onceSeen(work) {
  let latest;
  firstBoard.gone.then(() => latest && work(...latest));
  return (...given) => {
    latest = firstBoard.isGone() ? undefined : given;
    if (!latest) work(...given);
  };
}

/** @param {string} json */
function show(json) {
  const screen = JSON.parse(json);
  mirror.show(screen);
  address.setCanGoBack(screen.canGoBack);
  updates.setBetweenGames(screen.isBetweenGames);
}

globalThis.connect4 = {
  ...files,
  ...languages,
  ...speech,
  ...storage,
  alerts,
  network,
  earlyGame: firstBoard.earlyGame,
  handOver: firstBoard.handOver,
  onKey: onceSeen(onKey),
  show: onceSeen(show),
  think: onceSeen(engine.think),
  playSound: (...sound) => firstBoard.isGone() && playSound(...sound),
  vibrate: (milliseconds) => firstBoard.isGone() && navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds),
  onActivity: events.onActivity,
  takeEvents: events.take,
  hasEngine: engine.isLoaded,
  takeAnswers: engine.takeAnswers,
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  utcOffsetSeconds: (moment) => -60 * new Date(moment).getTimezoneOffset(),
};

/** @returns {Promise<{ start: Function, module: WebAssembly.Module } | { failure: string }>} */
async function fetchGame() {
  const progress = Object.assign(document.getElementById("progress"), { max: GAME_BYTES });
  const response = download(new URL("game_bg.wasm", import.meta.url), (bytes) => (progress.value += bytes));
  try {
    const [glue, module] = await Promise.all([import("./game.js"), WebAssembly.compileStreaming(response), languages.load()]);
    return { start: glue.default, module };
  } catch (error) {
    return { failure: progress.value === GAME_BYTES && error instanceof WebAssembly.CompileError ? "page-no-start" : "page-no-download" };
  }
}

async function main() {
  const engineLoaded = engine.load();
  const game = fetchGame();
  if (!(await stage.prepare())) return giveUp("page-no-webgl");
  const { start, module, failure } = await game;
  if (failure) return giveUp(failure);

  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) giveUp(firstBoard.isGone() ? "page-stopped" : "page-no-start");
  });
  document.getElementById("game").addEventListener("webglcontextlost", () => giveUp("page-stopped"));
  address.watch();
  await start({ module_or_path: module }).catch((error) => {
    console.error(error);
    giveUp("page-no-start");
  });

  const focusedColumn = await firstBoard.gone;
  stage.adoptCanvas();
  mirror.focusColumn(focusedColumn);
  await engineLoaded;
  await updates.watch();
  await alerts.resume();
}

main();
