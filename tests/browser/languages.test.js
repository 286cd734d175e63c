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
  await eventually(() => files.length === 2);
  assert.deepEqual(files, ["ja-9f00-0", "ja-9f00-1"]);
});

/** How many of a button's pixels are such that `isWanted(red, green, blue)`. */
async function countPixels(player, name, isWanted) {
  await player.find(name);
  const { data } = await player.pixels(await player.button(name).boundingBox());
  return data.filter((red, at) => at % 4 === 0 && isWanted(red, data[at + 1], data[at + 2])).length;
}

test("an emoji in a name is drawn", async (t) => {
  const player = await visit(t, browser, QUICK);
  await player.open();
  await player.press(/^Player 1/);
  await player.page.getByRole("textbox").fill("🦊");
  await player.press("Done");
  const isOrange = (red, green, blue) => red > 200 && green > 90 && green < 190 && blue < 90;
  await eventually(async () => (await countPixels(player, /^🦊/, isOrange)) > 30);
});

test("every language's name can be read offline", async (t) => {
  const player = await visit(t, browser, QUICK, { expectErrors: true });
  await player.open();
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  player.site.close();
  const arrived = [];
  player.page.on("response", (response) => response.ok() && arrived.push(...(response.url().match(/(?<=font-).*(?=-name-1)/) ?? [])));
  await player.press("More", "Settings", /^Language/);
  await eventually(() => arrived.length === 4);
  assert.deepEqual(arrived.sort(), ["ar", "ja", "ru", "zh-Hans"]);
  assert.ok((await countPixels(player, "العربية", (red) => red > 200)) > 30);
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
