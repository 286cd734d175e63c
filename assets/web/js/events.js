// The queue of things that happen in the page, for the game to take at its next frame.

/** @type {string[]} */
const queue = [];
let wakeGame = () => {};

/** @param {() => void} callback */
export function onActivity(callback) {
  wakeGame = callback;
}

export function wake() {
  wakeGame();
}

/** @param {object | string} event a `PageEvent` of src/gui/web/events.rs */
export function send(event) {
  // Half an emoji is no text to Rust.
  queue.push(JSON.stringify(event, (_, value) => (typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value)));
  wake();
}

/** @returns {string[]} */
export function take() {
  return queue.splice(0);
}
