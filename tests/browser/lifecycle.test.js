// Loading, reloading, going offline, updating, and things that break.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { DESKTOP, DIST, eventually, launch, nameColour, Player, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

const QUICK = { ...DESKTOP, reducedMotion: "reduce" };
const RELEASE = readdirSync(DIST).find((name) => name.startsWith("release-"));

const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const runningRelease = (page) => page.locator("script").getAttribute("src").then((src) => src.split("/")[0]);

test("the page draws the board and true progress before the game arrives", async (t) => {
  const { page, site } = await visit(t, browser, DESKTOP);
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput: 200_000, uploadThroughput: -1 });
  await page.goto(site.url);
  const position = () => page.locator("progress").evaluate((bar) => bar.position);
  const first = await eventually(position);
  assert.equal(await page.getByRole("button").count(), 0);
  assert.ok(first < 0.5 && (await eventually(async () => (await position()) > first)));
  const { x, y, width } = await page.locator("#empty-board").boundingBox();
  assert.equal(nameColour((await new Player(page).pixels({ x: x + width / 2, y: y + 3, width: 1, height: 1 })).data), "yellow");
});

test("without WebGL 2, or without the download, a sentence says what to do", async (t) => {
  const { page, site } = await visit(t, browser, DESKTOP, { expectErrors: true });
  for (const cut of [() => undefined, (body) => body.subarray(0, 100_000)]) {
    site.alter = (path, body) => (path.includes("game_bg") ? cut(body) : body);
    await page.goto(site.url);
    await page.getByText("could not be downloaded. Check your connection").waitFor();
  }
  site.alter = (path, body) => (path.endsWith("main.js") ? undefined : body);
  await page.reload();
  await page.getByText("could not be downloaded. Check your connection").waitFor();

  site.alter = (_path, body) => body;
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByText("This game needs WebGL 2").waitFor();
});

test("when the phone takes the graphics away, one press brings the game back", async (t) => {
  const player = await visit(t, browser, QUICK);
  await player.open();
  await player.turn(1);
  await player.page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await player.page.getByText("The game has stopped").waitFor();
  await Promise.all([player.page.waitForEvent("load"), player.press("Reload")]);
  await player.started();
  await player.sees("blue", 1, 1);
  assert.equal(await player.discs(), 2);
});

test("it is installable, and with the server gone a reload carries on in mid-game", async (t) => {
  const player = await visit(t, browser, QUICK, { expectErrors: true });
  player.site.encoding = "br";
  await player.open("?pos=44");
  await player.turn(1);
  const session = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await isInstalled(player.page);

  player.site.close();
  await player.reload();
  await player.sees("blue", 1, 1);
  assert.equal(await player.discs(), 4);
  await player.turn(7);
});

test("a new release takes over whole, and only between games", async (t) => {
  const player = await visit(t, browser, QUICK, { expectErrors: true });
  const { page, site } = player;
  await player.open();
  await player.turn(4);
  await isInstalled(page);

  let missing = "thinker.js";
  site.locate = (path) => path.replace("release-next", RELEASE);
  site.alter = (path, body) => {
    if (path.startsWith(RELEASE) || path.endsWith(missing)) return undefined;
    return ["index.html", "service-worker.js"].includes(path) ? Buffer.from(String(body).replaceAll(RELEASE, "release-next")) : body;
  };
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
    });
  assert.equal(await update(), "redundant", "half a release is not installed");
  missing = "nothing";
  assert.equal(await update(), "installed");

  await player.reload();
  await player.turn(4);
  assert.equal(await runningRelease(page), RELEASE);
  site.close();
  await Promise.all([page.waitForEvent("load"), player.press("Reset")]);
  await player.started();
  assert.equal(await runningRelease(page), "release-next");
  await player.turn(4);
});

test("Undo cancels a search, and a worker that dies is replaced", async (t) => {
  const player = await visit(t, browser, QUICK);
  await player.open();
  await player.turn(4);
  const { page } = player;

  // A search that never ends: the page must go on drawing, and Undo must get rid of it.
  await page.workers()[0].evaluate(() => (self.onmessage = () => { for (;;); }));
  const cancelled = page.workers()[0].waitForEvent("close");
  await player.drop(1);
  await player.hears("Player 2 is thinking");
  await player.sees("blue", 1, 1);
  await player.press("Undo");
  await cancelled;
  await player.turn(2);

  for (const [column, die] of [[6, () => void (self.onmessage = () => self.close())], [7, () => void (self.onmessage = () => null.crash)]]) {
    await page.workers()[0].evaluate(die);
    await player.turn(column);
  }
  assert.equal(await player.discs(), 8);
});

test("where storage is refused, the player is told and plays on", async (t) => {
  const player = await visit(t, browser, QUICK);
  await player.page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("no", "SecurityError"); } }),
  );
  await player.open();
  await player.isTold("storage is full or blocked");
  await player.turn(4);
  assert.equal(await player.page.locator("#alert").textContent(), "");
});

test("two tabs keep each other's games, and files go in and out", async (t) => {
  const first = await visit(t, browser, QUICK);
  const second = new Player(await first.page.context().newPage(), first.site);
  for (const player of [first, second]) await player.open("?pos=121212");
  for (const player of [first, second]) {
    await player.page.bringToFront();
    await player.turn(1);
  }

  const fixture = fileURLToPath(new URL("../data/export-v1.json", import.meta.url));
  const [chooser] = await Promise.all([second.page.waitForEvent("filechooser"), second.press("More", "Import")]);
  await chooser.setFiles(fixture);
  await second.isTold("Imported, with 3 new games");
  const [download] = await Promise.all([second.page.waitForEvent("download"), second.press("Export")]);
  const [exported, imported] = [await download.path(), fixture].map((path) => JSON.parse(readFileSync(path)));
  assert.equal(exported.games.length, 5);
  assert.deepEqual([exported.series, exported.settings], [imported.series, imported.settings]);
});
