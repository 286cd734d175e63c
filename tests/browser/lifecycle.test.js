// Loading, reloading, going offline, updating, and things that break.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, launch, QUICK, RELEASE, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const runningRelease = (page) => page.locator("script").first().getAttribute("src").then((src) => src.split("/")[0]);

test("from a host that compresses nothing, the page fetches the packed game and shows true progress", async (t) => {
  const { page, site } = await visit(t, browser, QUICK);
  site.encoding = undefined;
  const session = await page.context().newCDPSession(page);
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 0, downloadThroughput: 200_000, uploadThroughput: -1 });
  await Promise.all([page.waitForRequest(/game_bg.wasm.gz$/), page.goto(site.url, { waitUntil: "commit" })]);
  const position = () => page.locator("progress").evaluate((bar) => bar.position);
  const first = await eventually(position);
  assert.ok(first < 1, `the bar began at ${first}`);
  await eventually(async () => (await position()) > first);
});

test("without WebGL 2, or without the download, a sentence says what to do", async (t) => {
  const { page, site } = await visit(t, browser, QUICK, { expectErrors: true });
  for (const cut of [() => undefined, (body) => body.subarray(0, 100_000)]) {
    site.alter = (path, body) => (path.includes("game_bg") ? cut(body) : body);
    await page.goto(site.url);
    await page.getByRole("alert").getByText("could not be downloaded. Check your connection").waitFor();
  }
  site.alter = (path, body) => (path.endsWith("main.js") ? undefined : body);
  await page.reload();
  await page.getByRole("alert").getByText("could not be downloaded. Check your connection").waitFor();

  site.alter = (_path, body) => body;
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.getByRole("button", { name: "Reload" }).click();
  await page.getByText("This game needs WebGL 2").waitFor();
});

test("it is installable, and with the server gone it comes back in mid-game, at any address and after losing its graphics", async (t) => {
  const player = await visit(t, browser, QUICK, { expectErrors: true });
  player.site.encoding = undefined;
  await player.open("?pos=44");
  await player.turn(1);
  const session = await player.page.context().newCDPSession(player.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  await isInstalled(player.page);

  player.site.close();
  await player.page.evaluate(() => history.replaceState(null, "", "?from=a-friend#part=2"));
  await player.page.locator("canvas").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await player.page.getByText("The game has stopped").waitFor();
  await Promise.all([player.page.waitForEvent("load"), player.button("Reload").click()]);
  await player.started();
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
  await player.playToTheEnd();
  assert.equal(await runningRelease(page), RELEASE);
  site.close();
  await Promise.all([page.waitForEvent("load"), player.press("Yes")]);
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

test("in a sandboxed frame, with no storage, no service worker and no origin, it still plays", async (t) => {
  const { page, site } = await visit(t, browser, QUICK);
  site.headers = { "Access-Control-Allow-Origin": "*" };
  await page.goto(`${site.url}licences.txt`);
  await page.setContent(`<iframe sandbox="allow-scripts" src="${site.url}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Column 4, empty" }).press("Enter");
  await frame.getByRole("status").getByText("Player 2 has placed").waitFor({ state: "attached" });
});

test("Hint says so while the engine is still on its way", async (t) => {
  const player = await visit(t, browser, QUICK);
  const letEngineIn = player.site.hold("thinker_bg");
  await player.open();
  await player.press("Hint");
  await player.hears(/loading/i);
  letEngineIn();
  await player.hears(/^(?!.*(loading|Looking))/i);
});
