// Loads the game, and gives it the `connect4` object that src/gui/web/page.rs declares.

import * as address from "./address.js";
import { download } from "./download.js";
import * as engine from "./engine.js";
import * as events from "./events.js";
import * as files from "./files.js";
import startGame from "./game.js";
import { onKey } from "./keys.js";
import * as mirror from "./mirror.js";
import { GAME_BYTES } from "./release.js";
import { playSound } from "./sound.js";
import * as stage from "./stage.js";
import * as storage from "./storage.js";
import * as updates from "./updates.js";

const NO_WEBGL =
  "This game needs WebGL 2, which this browser does not offer. " +
  "Turn on hardware acceleration in its settings, or try another browser.";
const NO_DOWNLOAD = "The game could not be downloaded. Check your connection, then reload the page.";
const NO_START = "The game could not start. Update your browser, or try another one.";
const STOPPED = "The game has stopped. Reload the page to carry on where you were.";

const splash = document.getElementById("splash");
const progress = document.getElementById("progress");

/** @param {string} sentence */
function giveUp(sentence) {
  splash.hidden = false;
  progress.hidden = true;
  document.getElementById("splash-text").textContent = sentence;
}

let hasShown = false;

/** @param {string} json */
function show(json) {
  const screen = JSON.parse(json);
  mirror.show(screen);
  address.setCanGoBack(screen.canGoBack);
  updates.setBetweenGames(screen.isBetweenGames);
  if (hasShown) return;
  hasShown = true;
  stage.adoptCanvas();
  // The rest waits until the first frame is up, so that nothing competes with it.
  requestAnimationFrame(() => {
    splash.hidden = true;
    engine.load().then(updates.watch);
  });
}

globalThis.connect4 = {
  ...files,
  ...storage,
  onKey,
  show,
  playSound,
  onActivity: events.onActivity,
  takeEvents: events.take,
  think: engine.think,
  takeAnswers: engine.takeAnswers,
  prefersReducedMotion: () => matchMedia("(prefers-reduced-motion: reduce)").matches,
  utcOffsetSeconds: (moment) => -60 * new Date(moment).getTimezoneOffset(),
};

async function main() {
  if (!(await stage.prepare())) return giveUp(NO_WEBGL);
  let module;
  try {
    progress.max = GAME_BYTES;
    const response = await download(new URL("game_bg.wasm", import.meta.url), (bytes) => (progress.value += bytes));
    module = await WebAssembly.compileStreaming(response);
  } catch (error) {
    return giveUp(progress.value < GAME_BYTES || !(error instanceof WebAssembly.CompileError) ? NO_DOWNLOAD : NO_START);
  }
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && giveUp(hasShown ? STOPPED : NO_START));
  document.getElementById("game").addEventListener("webglcontextlost", () => giveUp(STOPPED));
  address.watch();
  await startGame({ module_or_path: module }).catch(() => giveUp(NO_START));
}

main();
