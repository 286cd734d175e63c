// What the page remembers: imports, two tabs, and storage that is full or refused.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launch, Player, QUICK, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

const EXPORT = JSON.parse(readFileSync(new URL("../data/export-v1.json", import.meta.url)));
const file = (contents) => ({ name: "export.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(contents)) });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const saved = async (page) => JSON.parse((await stored(page))["connect4/save.json"]);

async function exported(player) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Export")]);
  return JSON.parse(readFileSync(await download.path()));
}

test("importing", async (t) => {
  const player = await visit(t, browser, { ...QUICK, timezoneId: "Europe/London" });
  const { page } = player;
  await player.open();
  const dates = ["2024-01-15T12:00:00Z", "2024-07-15T12:00:00Z"];
  const contents = {
    connect4_format: 1,
    settings: { ...EXPORT.settings, theme: "light" },
    games: dates.map((date, index) => ({ ...EXPORT.games[index], date })),
  };

  await t.test("with the storage nearly full stores nothing, says so, and the game still saves", async () => {
    await page.evaluate(() => {
      for (let size = 1 << 22; size >= 1; size >>= 1) {
        try {
          localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
        } catch {}
      }
      localStorage.filler = localStorage.filler.slice(8000);
    });
    const before = Object.keys(await stored(page)).sort();
    await player.press("More");
    await player.pick(file({ ...contents, games: Array.from({ length: 100 }, (_, id) => ({ ...contents.games[0], id: `game ${id}` })) }));
    await player.isTold("Nothing was imported. There is no room left.");
    assert.deepEqual(Object.keys(await stored(page)).sort(), before);
    await player.press("Dismiss");
    await player.closeSheet();
    await player.turn(4);
    const { series, settings } = await saved(page);
    assert.deepEqual([series.game.moves.length, settings.theme], [2, "dark"]);
    await page.evaluate(() => localStorage.removeItem("filler"));
  });

  await t.test("on an idle page shows at once, and outlasts a reload", async () => {
    await player.press("More");
    await player.pick(file(contents), () => pause(2000));
    // Left to itself, the game would sleep for a minute.
    await player.isTold("Imported, with 2 new games", 20_000);
    await player.reload();
    await player.press("More", "Settings");
    await page.getByRole("button", { name: "Light", pressed: true }).waitFor({ state: "attached" });
    await player.closeSheet();
  });

  await t.test("lists each game at the local time at which it was played, winter and summer", async () => {
    await player.press("More", "History");
    for (const date of [/15 Jan 2024, 12:00/, /15 Jul 2024, 13:00/]) await player.button(date).waitFor({ state: "attached" });
  });
});

test("two tabs", async (t) => {
  const first = await visit(t, browser, QUICK);
  const second = new Player(await first.page.context().newPage(), first.site);
  await first.page.addInitScript(() => void (navigator.storage.persist = async () => Boolean((window.timesAsked = (window.timesAsked ?? 0) + 1))));
  // Playwright gives every page the focus, where a browser gives it to one.
  for (const { page } of [first, second]) await page.addInitScript(() => void (document.hasFocus = () => false));
  const lookAt = ({ page }) => page.evaluate(() => dispatchEvent(new Event("focus")));
  await first.open("?pos=121212");
  await second.open();

  await t.test("the first finished game, and nothing before it, asks the browser to keep the storage", async () => {
    assert.equal(await first.page.evaluate(() => window.timesAsked), undefined);
    await first.turn(1);
    await first.page.waitForFunction(() => window.timesAsked === 1);
  });

  await t.test("keep both games and both changes, and each catches up when it is looked at", async () => {
    await first.press("Yes");
    await first.hasDiscs(0);
    await first.turn(4);
    await second.press("More", "Settings", "Light");
    await second.closeSheet();
    await second.hasDiscs(2);
    await second.turn(7);
    assert.equal(await first.discs(), 2);

    await lookAt(first);
    await first.hasDiscs(4);
    await first.press("More");
    const { games, series, settings } = await exported(first);
    assert.deepEqual([games.map(({ game }) => game.moves), series.game.moves.length, settings.theme], [["1212121"], 4, "light"]);
  });
});

test("where storage is refused, the player is told and plays on", async (t) => {
  const player = await visit(t, browser, QUICK);
  await player.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } }),
  );
  await player.open();
  await player.isTold("not allowed to use that storage");
  await player.turn(4);
});

test("where the browser will not promise to keep the games, the player is told once", async (t) => {
  const player = await visit(t, browser, QUICK);
  await player.page.addInitScript(() => void (navigator.storage.persist = async () => ((window.isAsked = true), false)));
  const win = async () => {
    await player.open("?pos=121212");
    await player.turn(1);
    await player.page.waitForFunction(() => window.isAsked);
  };
  await win();
  await player.isTold("This browser may erase your games");
  assert.equal((await exported(player)).games.length, 1);
  await win();
  await player.press("Yes");
  assert.equal(await player.page.getByText("may erase").count(), 0);
});
