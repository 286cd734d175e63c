// The Web Worker round src/bin/worker.rs.

import { initSync, Thinker } from "./thinker.js";

/** @type {Thinker} */
let thinker;

onmessage = ({ data }) => {
  if (data.module) {
    initSync({ module: data.module });
    thinker = new Thinker();
  } else {
    postMessage({ answer: thinker.answer(data.question) });
  }
};

// Held for life, so that the page can tell when this worker has died. Plain HTTP has no locks,
// and a sandboxed frame is refused them.
const lock = `connect4-worker-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
