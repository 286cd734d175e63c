#!/usr/bin/env node
// Checks that the engine in wasm, with simd128, plays and searches exactly as it does natively, and
// times perfect's replies there. Needs a cargo with the wasm32-unknown-unknown target.
//
// usage: scripts/wasm_engine.mjs [MOVES]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const PERFECT = 5n;
const moves = process.argv[2] ?? "400";

/** Builds examples/replay.rs as the worker is built, and returns the path of the result. */
function build(options, env) {
  const command = "build --quiet --locked --profile worker --no-default-features --example replay";
  const messages = execFileSync("cargo", [...command.split(" "), "--message-format=json", ...options], {
    cwd: new URL("..", import.meta.url),
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 1 << 26,
  });
  return String(messages).trim().split("\n").map(JSON.parse).findLast((m) => m.executable).executable;
}

const expected = String(execFileSync(build([], {}), [moves])).trim().split("\n").map(BigInt);
const wasm = build(["--target", "wasm32-unknown-unknown"], { RUSTFLAGS: "-Ctarget-feature=+simd128" });

// The crate's other parts import from JavaScript. The engine must not.
const refuse = (name) => () => {
  throw new Error(`the engine called ${name}`);
};
const imports = new Proxy({}, { get: () => new Proxy({}, { get: (_, name) => refuse(name) }) });
const { instance } = await WebAssembly.instantiate(readFileSync(wasm), imports);

const times = [];
for (const [index, native] of expected.entries()) {
  const start = performance.now();
  const played = instance.exports.next_move();
  if ((played / 10n) % 10n === PERFECT) times.push(performance.now() - start);
  if (played !== native) {
    console.error(`error: move ${index + 1} is ${played} in wasm, but ${native} natively`);
    process.exit(1);
  }
}
times.sort((a, b) => a - b);
const ms = (share) => `${times[Math.ceil(share * times.length) - 1].toFixed(1)} ms`;
const mebibytes = (instance.exports.memory.buffer.byteLength / 2 ** 20).toFixed(0);
console.log(`${expected.length} moves are the same in wasm, with ${mebibytes} MiB of memory`);
console.log(`perfect's reply: ${times.length} times, p99 ${ms(0.99)}, slowest ${ms(1)}`);
