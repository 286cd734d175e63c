// Keeps a worker answering the game's questions, one at a time. Questions and answers are JSON
// that this file never looks into.

import { download } from "./download.js";
import { send, wake } from "./events.js";

/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {Worker | undefined} */
let worker;
/** The first is with the worker, if `isBusy`. @type {string[]} */
let questions = [];
let isBusy = false;
/** @type {string[]} */
const answers = [];
/** Who hears the next answer. @type {(answer: string | undefined) => void} */
let listener;
/** In a row. Each doubles the wait before the next try. */
let failures = 0;

/** @returns {Promise<void>} */
function backOff() {
  if (failures === 2) send("engineUnavailable");
  return new Promise((resolve) => setTimeout(resolve, Math.min(100 * 2 ** failures++, 5000)));
}

/** Downloads the engine, for as long as it takes. */
export async function load() {
  while (!module) {
    try {
      module = await WebAssembly.compileStreaming(download(new URL("thinker_bg.wasm", import.meta.url)));
    } catch {
      await backOff();
    }
  }
  restartWorker();
  wake();
}

export const isLoaded = () => module !== undefined;

function startWorker() {
  const script = new URL("worker.js", import.meta.url);
  // A sandboxed frame has no origin, so it may not start a worker from its own host.
  return new Worker(origin === "null" ? `data:text/javascript,import "${encodeURI(script)}"` : script, { type: "module" });
}

function restartWorker() {
  worker?.terminate();
  const started = (worker = startWorker());
  const replace = async () => {
    if (worker !== started) return;
    await backOff();
    if (worker === started) restartWorker();
  };
  started.onerror = (error) => {
    error.preventDefault();
    replace();
  };
  started.onmessage = ({ data }) => {
    if (worker !== started) return;
    // A worker that the browser kills sends no event, but the lock that it held comes free.
    if (data.lock) return void navigator.locks.request(data.lock, replace);
    if (failures > 0) send("engineReady");
    failures = 0;
    isBusy = false;
    questions.shift();
    listener(data.answer);
    askNext();
  };
  started.postMessage({ module });
  isBusy = false;
  askNext();
}

function askNext() {
  if (!worker || isBusy || questions.length === 0) return;
  isBusy = true;
  worker.postMessage({ question: questions[0] });
}

function keepForTheGame(answer) {
  if (answer) answers.push(answer);
  wake();
}

/** @type {(question: string) => Promise<string | undefined>} */
export const ask = (question) => new Promise((resolve) => think([question], resolve));

/** @param {string[]} wanted replaces everything asked before, the most urgent first */
export function think(wanted, onAnswer = keepForTheGame) {
  listener = onAnswer;
  const mustCancel = isBusy && wanted[0] !== questions[0];
  questions = wanted;
  // A searching worker reads no messages, so the only way to stop it is to replace it.
  if (mustCancel) restartWorker();
  else askNext();
}

/** @returns {string[]} */
export function takeAnswers() {
  return answers.splice(0);
}
