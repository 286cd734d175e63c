// A real `connect4 serve`, and people who visit it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { DIST, Player, QUICK } from "./support.js";
import { PATIENCE } from "./waiting.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
export const BINARY = process.env.CONNECT4_BINARY ?? join(TARGET, "debug/connect4");

export async function serve(t, ...flags) {
  const data = mkdtempSync(join(tmpdir(), "connect4-"));
  let child;
  const server = {
    async start(listen = new URL(server.url).host) {
      child = spawn(BINARY, ["serve", "--listen", listen, "--site", DIST, "--database", join(data, "games.sqlite"), ...flags]);
      server.url = `${String(await once(child.stdout, "data")).match(/http:\S+/)[0]}/`;
    },
    kill: () => child.kill("SIGKILL") && once(child, "exit"),
  };
  await server.start("127.0.0.1:0");
  t.after(async () => {
    await server.kill();
    rmSync(data, { recursive: true });
  });
  return server;
}

/** A browser reports each socket that fails, so only the page's own errors count. */
export async function person(t, browser, server, device = QUICK) {
  const context = await browser.newContext(device);
  context.setDefaultTimeout(PATIENCE);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  return new Player(await context.newPage(), server, false);
}
