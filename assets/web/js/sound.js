// Plays the samples that the game synthesises.

/** @type {AudioContext | undefined} */
let context;
let nap = 0;

/** A running context keeps the processor busy, so it is suspended after a quiet spell. */
function wakeUp() {
  context ??= globalThis.AudioContext && new AudioContext();
  // With no audio device this is refused, and the game is silent.
  context?.resume().catch(() => {});
  clearTimeout(nap);
  nap = setTimeout(() => context?.suspend(), 4000);
}

// Browsers allow sound only after a gesture.
for (const gesture of ["pointerup", "keyup"]) {
  addEventListener(gesture, () => navigator.userActivation?.hasBeenActive !== false && wakeUp(), { capture: true });
}

/**
 * @param {Float32Array} samples
 * @param {number} sampleRate
 * @param {number} gain
 */
export function playSound(samples, sampleRate, gain) {
  if (!context || samples.length === 0) return;
  wakeUp();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain })).connect(context.destination);
  source.start();
}
