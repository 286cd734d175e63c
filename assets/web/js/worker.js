// The Web Worker round src/bin/worker.rs.

import { initSync, WorkerEngine } from "./thinker.js";

/** @type {WorkerEngine} */
let engine;

onmessage = ({ data }) => {
  if (data.module) {
    initSync({ module: data.module });
    engine = new WorkerEngine();
  } else {
    postMessage({ answer: engine.answer(data.question) });
  }
};

// Held for life, so that the page can tell when this worker has died. Plain HTTP has no locks,
// and a sandboxed frame is refused them.
const lock = `connect4-worker-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
