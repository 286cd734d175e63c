// The board that stands in for the game until it has arrived.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { layOut } from "../../assets/web/js/layout.js";
import { eventually, launch, PHONE, Player, PROMPT, QUICK, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** The discs that the first board shows, as "player column row", without the one that waits. */
const standIns = (page) =>
  page.locator(".disc").evaluateAll((discs) =>
    discs
      .map((disc) => [disc.className.at(-1), ...["--column", "--row"].map((name) => Number(disc.style.getPropertyValue(name)))])
      .filter(([, , row]) => row <= 6)
      .map((disc) => disc.join("")),
  );

/** The share of pixels that differ clearly, and so do their neighbours: HTML and WebGL smooth an edge differently. */
function difference(one, other) {
  const differs = (at) => [0, 1, 2].some((part) => Math.abs(one.data[4 * at + part] - other.data[4 * at + part]) > 48);
  const pixels = Array.from({ length: one.width * one.height }, (_, at) => [at, at + 1, at + one.width, at + one.width + 1].every(differs));
  return pixels.filter(Boolean).length / pixels.length;
}

/** Lets the game in, and checks that no frame in between looks unlike the first board. */
async function watchTakeover(player, letGameIn) {
  const { page } = player;
  const clip = await page.locator("#board").boundingBox();
  const before = await player.pixels(clip);
  // The game's frame at the very moment of the handover: it is stopped there, and the first board hidden.
  await page.evaluate(() => {
    const { handOver } = connect4;
    connect4.handOver = () => {
      const request = requestAnimationFrame;
      const waiting = [];
      window.requestAnimationFrame = (frame) => waiting.push(frame);
      window.resume = () => waiting.forEach((window.requestAnimationFrame = request));
      connect4.handOver = handOver;
      return handOver();
    };
  });
  letGameIn();
  await player.started();
  const unlike = difference(before, await player.pixels(clip));
  await page.evaluate(() => resume());
  // One disc is 1% of the board.
  assert.ok(unlike < 0.002, `${(100 * unlike).toFixed(2)}% of the board changed`);
}

test("before the game arrives", async (t) => {
  const player = await visit(t, browser, PHONE);
  const { page, site } = player;
  let letGameIn = site.hold("game_bg");
  await page.goto(site.url, { waitUntil: "commit" });

  await t.test("a tap drops a disc, it is heard, and the computer answers", async () => {
    await page.locator("[data-state=open]").waitFor();
    await player.button("Column 3").tap();
    await player.hears("A disc has landed in row 1, column 3.");
    await player.hears(/^The computer has placed a disc in row \d, column \d\. Which column/);
    await page.keyboard.press("7");
    await eventually(async () => (await standIns(page)).length === 4);
    await player.hears(PROMPT);
  });

  await t.test("those moves outlast a reload, and the game takes them over unchanged", async () => {
    await page.locator("[data-state=open]").waitFor();
    const shown = await standIns(page);
    await page.reload({ waitUntil: "commit" });
    await page.locator("[data-state=open]").waitFor();
    assert.deepEqual(await standIns(page), shown);
    await watchTakeover(player, letGameIn);
    for (const [owner, column, row] of shown) await player.sees(owner === "1" ? "blue" : "green", column, row);
    assert.equal(await player.discs(), 4);
    await player.press("Undo");
    await player.hasDiscs(2);
  });

  await t.test("the board is where the game has it, at every size", async () => {
    for (const [width, height] of [[320, 568], [568, 320], [844, 390], [600, 620], [768, 1024], [1280, 800], [280, 400], [390, 844]]) {
      await page.setViewportSize({ width, height });
      const { left, top, cell } = layOut(width, height);
      const isThere = async () => {
        const box = await player.cell(7, 1).boundingBox();
        if (!box) return false;
        const [x, y, side] = [box.x + box.width / 2, box.y + box.height / 2, box.width];
        // The cell's element, unlike the board, is rounded to whole pixels.
        return Math.hypot(x - left - 6.63 * cell, y - top - 5.63 * cell) < 1.5 && Math.abs(side - cell) <= 1.5;
      };
      await eventually(isThere, async () => `${width}×${height}: ${await player.centre(7, 1)}, not ${[left + 6.63 * cell, top + 5.63 * cell]}`);
    }
  });

  await t.test("the saved game shows, in its colours and its theme", async () => {
    await player.press(/^Player 1/, "Purple", "Done", "More", "Settings", "Light");
    await eventually(() => page.evaluate(() => getComputedStyle(document.body).color === "rgb(7, 10, 18)"));
    await page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());
    letGameIn = site.hold("game_bg");
    await page.goto("about:blank");
    await page.goto(site.url, { waitUntil: "commit" });
    await page.locator("[data-state=open]").waitFor();
    assert.equal((await standIns(page)).length, 2);
    await watchTakeover(player, letGameIn);
  });
});

test("a link shows at once, and the rules have the last word", async (t) => {
  const player = await visit(t, browser, QUICK);
  const { page, site } = player;
  // As on plain HTTP. An offline copy would let the game in too soon.
  await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const arrive = async (query) => {
    const letGameIn = site.hold("game_bg");
    await page.goto(site.url + query, { waitUntil: "commit" });
    await page.locator("#first-board.drawn").waitFor();
    return letGameIn;
  };

  await arrive("?pos=445");
  await page.keyboard.press("1");
  assert.deepEqual(await standIns(page), ["141", "242", "151"], "with the computer to move it stands");

  // Player 1 has won before the last two moves, which only the game can tell.
  let letGameIn = await arrive("?pos=12121213");
  await page.keyboard.press("7");
  await player.hears("A disc has landed in row 1, column 7.");
  letGameIn();
  await player.started();
  await player.isTold("This link's game cannot be opened.");
  assert.equal(await player.discs(), 0);

  letGameIn = await arrive("?pos=7121212&first=2.");
  await player.button("Column 1").press("Enter");
  await player.hears("A disc has landed in row 4, column 1.");
  letGameIn();
  await player.started();
  await player.hears("Player 1 wins!");
  assert.equal(await player.discs(), 8);
  assert.match(await page.locator(":focus").textContent(), /^Column 1/);
});

/** Another tab of the same browser, which the game does not reach until the result's `letGameIn`. */
async function openTab({ page, site }, query = "") {
  const tab = new Player(await page.context().newPage(), site, true);
  await tab.page.addInitScript(() => delete Navigator.prototype.serviceWorker);
  const letGameIn = site.hold("game_bg");
  await tab.page.goto(site.url + query, { waitUntil: "commit" });
  await tab.page.locator("[data-state=open]").waitFor();
  return Object.assign(tab, { letGameIn });
}

test("moves outlast a tab that is closed before the game has loaded, on a link's position too", async (t) => {
  const player = await visit(t, browser, { ...PHONE, ...QUICK });
  for (const [query, discs] of [["", 2], ["", 4], ["?pos=776611", 8]]) {
    const closed = await openTab(player, query);
    await closed.button("Column 3").tap();
    await closed.hears(/^The computer has placed/);
    const shown = await standIns(closed.page);
    await closed.page.close();

    const tab = await openTab(player);
    assert.deepEqual(await standIns(tab.page), shown);
    tab.letGameIn();
    await tab.started();
    await tab.hasDiscs(discs);
    assert.equal(await tab.page.evaluate(() => localStorage.getItem("connect4/first-board.json")), null);
    await tab.page.close();
  }
});

test("a tap leaves no focus for the game to ring, and between two people a double tap is one move", async (t) => {
  const player = await visit(t, browser, { ...PHONE, ...QUICK });
  const first = await openTab(player);
  first.letGameIn();
  await first.started();
  await first.press("Two players");
  await first.hears("Player 1");
  await first.page.close();

  const tab = await openTab(player);
  // Without motion the first disc lands at once, so only the guard can stop the second.
  await tab.button("Column 3").evaluate(async (button) => {
    const taps = [1, 2].map((detail) => new MouseEvent("click", { detail }));
    button.dispatchEvent(taps[0]);
    while (!document.querySelector("[data-state=open]")) await new Promise(requestAnimationFrame);
    button.dispatchEvent(taps[1]);
  });
  await tab.button("Column 5").tap();
  assert.deepEqual(await standIns(tab.page), ["131", "251"]);
  tab.letGameIn();
  await tab.started();
  await tab.frames();
  assert.equal(await tab.page.locator(":focus").count(), 0);
  await tab.sees("empty", 5, 2);
});
