// Two browsers play each other through `connect4 serve`, and by links on a static host.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { DIST, eventually, launch, Player, QUICK, visit } from "./support.js";
import { PATIENCE } from "./waiting.js";

const TARGET = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
const BINARY = process.env.CONNECT4_BINARY ?? join(TARGET, "debug/connect4");

const browser = await launch();
after(() => browser.close());

async function serve(t) {
  const data = mkdtempSync(join(tmpdir(), "connect4-"));
  let child;
  const server = {
    async start(listen = new URL(server.url).host) {
      child = spawn(BINARY, ["serve", "--listen", listen, "--site", DIST, "--database", join(data, "games.sqlite")]);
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
async function person(t, server) {
  const context = await browser.newContext(QUICK);
  context.setDefaultTimeout(PATIENCE);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  t.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  return new Player(await context.newPage(), server, false);
}

const reads = (player, words) => player.page.getByText(words).first().waitFor({ state: "attached" });

async function move(player, column, discs) {
  await player.hasDiscs(discs);
  await player.hears("Which column");
  await player.drop(column);
  await player.hasDiscs(discs + 1);
}

test("two browsers play through a reload, a spell offline and a killed server", async (t) => {
  const server = await serve(t);
  const [ada, grace] = [await person(t, server), await person(t, server)];
  await ada.open();
  await ada.press("Invite");
  await ada.page.getByRole("textbox", { name: "Your name" }).fill("<b>Ada</b>");
  await ada.press(/^Invite a friend.*They open/);
  const link = await ada.page.getByText(/^http.*#\w{8}$/).textContent();
  await grace.open(new URL(link).hash);
  await grace.hears("<b>Ada</b> invites you to play");
  await grace.press("Join");
  await ada.isIn(null);
  await move(ada, 1, 0);
  await eventually(async () => (await grace.page.title()).startsWith("(1) Your turn"));

  await grace.reload();
  await move(grace, 2, 1);

  await ada.hasDiscs(2);
  await ada.page.context().setOffline(true);
  await ada.isTold("You are offline");
  await move(ada, 1, 2);
  assert.equal(await grace.discs(), 2);
  await ada.page.context().setOffline(false);
  await grace.hasDiscs(3);

  await server.kill();
  await move(grace, 2, 3);
  await server.start();
  await move(ada, 1, 4);
  await move(grace, 2, 5);

  await t.test("a hidden tab, which gets no frames, says in its title whose turn it is", async () => {
    await grace.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      const [waiting, real] = [[], requestAnimationFrame];
      globalThis.requestAnimationFrame = (frame) => waiting.push(frame);
      globalThis.reveal = () => {
        delete document.hidden;
        globalThis.requestAnimationFrame = real;
        waiting.forEach((frame) => real(frame));
        document.dispatchEvent(new Event("visibilitychange"));
      };
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await reads(ada, /Away/);
    await move(ada, 1, 6);
    await eventually(async () => (await grace.page.title()).startsWith("(1) "));
    await grace.page.evaluate(() => reveal());
  });

  for (const player of [ada, grace]) {
    await player.hears("<b>Ada</b> wins!");
    await player.press("Yes");
  }
  await move(grace, 4, 0);
  await ada.hasDiscs(1);
  await reads(ada, "<b>Ada</b>, You, 1 win");
});

test("on a static host each move is a link", async (t) => {
  const ada = await visit(t, browser, QUICK, { expectErrors: true });
  const grace = await person(t, ada.site);
  await ada.open();
  await ada.press("Invite", /^Invite a friend.*Each move is a link/);
  await ada.find("Resign");
  await move(ada, 4, 0);
  await ada.press("Send your move");
  await ada.isTold("opied");
  const link = await ada.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${ada.site.url}#post=`), link);
  await grace.open(new URL(link).hash);
  await move(grace, 5, 1);
  await grace.reload();
  await grace.hasDiscs(2);
  await grace.find("Send your move");
});
