// The browser's language, the setting, and what is fetched for them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, launch, QUICK, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

const root = (page) => page.evaluate(() => `${document.documentElement.lang} ${document.documentElement.dir}`);

/** The names of the translations and fonts that the page asks for from now on. */
function fetched(page) {
  const files = [];
  page.on("request", (request) => files.push(...(request.url().match(/(?<=\/languages\/).*(?=\.gz)/) ?? [])));
  return files;
}

test("English fetches no language, and a name fetches only the piece of font that it needs", async (t) => {
  const player = await visit(t, browser, { ...QUICK, locale: "nl-NL" });
  const files = fetched(player.page);
  await player.open();
  assert.deepEqual([files, await root(player.page)], [[], "en ltr"]);
  await player.tap(await player.find(/^Player 1/));
  await player.page.getByRole("textbox").focus();
  await player.page.keyboard.insertText("龘");
  await eventually(() => files.length === 3);
  assert.deepEqual(files, ["fonts", "ja-9f00-0", "ja-9f00-1"]);
});

test("the browser's language is in the first paint, and stays offline", async (t) => {
  const player = await visit(t, browser, { ...QUICK, locale: "zh-CN" }, { expectErrors: true });
  const { page, site } = player;
  const release = site.hold("game_bg");
  await page.goto(site.url, { waitUntil: "commit" });
  await page.locator("#first-headline").getByText(/\p{Script=Han}/u).waitFor();
  assert.equal(await root(page), "zh-Hans ltr");
  release();
  await player.started();
  await player.hears(/\p{Script=Han}/u);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.close();
  await player.reload();
  await player.hears(/\p{Script=Han}/u);
});

test("a language that cannot be fetched says so, and comes when it is chosen again", async (t) => {
  const player = await visit(t, browser, QUICK, { expectErrors: true });
  const { page, site } = player;
  await player.open();
  site.alter = (path, body) => (path.endsWith("/ar.gz") ? undefined : body);
  await player.press("More", "Settings", /^Language/, "العربية");
  await page.getByText("That language has not loaded").waitFor({ state: "attached" });
  site.alter = (_path, body) => body;
  await player.press("العربية");
  await eventually(async () => (await root(page)) === "ar rtl");

  site.hold("game_bg");
  await page.reload({ waitUntil: "commit" });
  await page.locator("#first-headline").getByText(/\p{Script=Arabic}/u).waitFor();
});
