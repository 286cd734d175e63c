import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

export const PATIENCE = Number(process.env.PATIENCE_SECONDS ?? 120) * 1000;

/** Waits for `probe` to give something truthy. */
export async function eventually(probe, describe = () => String(probe), patience = PATIENCE) {
  for (const start = Date.now(); Date.now() - start < patience; await pause(60)) {
    const result = await probe();
    if (result) return result;
  }
  assert.fail(`gave up waiting: ${await describe()}`);
}
