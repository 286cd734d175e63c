// The address: links in, links out, and the browser's Back.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, launch, PHONE, QUICK, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("links", async (t) => {
  const player = await visit(t, browser, QUICK);
  const { page, site } = player;
  await player.open("?pos=445&first=2");

  await t.test("one opens its position, and leaves the address", async () => {
    await player.sees("green", 4, 1);
    await player.sees("blue", 4, 2);
    assert.equal(page.url(), site.url);
  });

  await t.test("Share uses the share sheet, or else the clipboard, or else text to select", async () => {
    const link = `${site.url}?pos=445&first=2`;
    await page.evaluate(() => void (navigator.share = async (shared) => void (window.shared = { ...shared, isByHand: navigator.userActivation.isActive })));
    await player.press("More", "Share");
    assert.deepEqual(await eventually(() => page.evaluate(() => window.shared)), { url: link, isByHand: true });

    await page.evaluate(() => void (navigator.share = undefined));
    await player.press("Share");
    await player.isTold("Copied.");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), link);
    await player.press("Dismiss");

    await page.evaluate(() => void Object.defineProperty(navigator, "clipboard", { value: undefined }));
    await player.press("Share");
    await player.isTold("Select this, and copy it.");
    await player.find("Dismiss");
    await page.getByRole("textbox", { name: "Text to copy" }).click();
    const selected = await page.locator(":focus").evaluate((input) => input.value.slice(input.selectionStart, input.selectionEnd));
    assert.equal(selected, link);
    await player.press("Dismiss");
    await player.closeSheet();
  });

  await t.test("in mid-game a bad one names its cause, and the game stays", async () => {
    await player.turn(1);
    await player.open("?pos=4458");
    await player.isTold("This link's game cannot be opened.");
    assert.match(await page.locator("#alert").textContent(), /8/);
    assert.equal(await player.discs(), 5);
    await player.press("Dismiss");
  });

  await t.test("a full stop after one is no part of it, and Undo brings the game back", async () => {
    await player.open("?pos=4453.");
    await player.hasDiscs(4);
    assert.equal(await page.locator("#alert").textContent(), "");
    await player.press("Undo");
    await player.hasDiscs(5);
  });

  await t.test("with player 2 to move, the position stands until a side is chosen", async () => {
    await page.evaluate(() => void (location.hash = "pos=443"));
    await player.hears("Green is to move.");
    await player.find("Review");
    await player.frames(30);
    assert.equal(await player.discs(), 3);
    await player.press("Play blue");
    await player.hasDiscs(4);
  });
});

test("Back", async (t) => {
  const player = await visit(t, browser, { ...PHONE, reducedMotion: "reduce" });
  const { page, site } = player;
  await player.open();
  await player.press("Computer", /^Medium/);
  await player.frames();
  await page.goto(`${site.url}licences.txt`);
  await player.open("?pos=121212");
  const goBack = async () => {
    await page.waitForFunction(() => history.state);
    await page.evaluate(() => history.back());
  };

  await t.test("closes a sheet", async () => {
    await player.press("More");
    await goBack();
    await player.isIn(null);
  });

  await t.test("leaves a retry for its review, and the review for the game", async () => {
    await player.turn(7);
    await player.press(/^Review/, "Try again");
    await player.page.getByText("Move 7 again").waitFor({ state: "attached" });
    await player.drop(1);
    await player.hears("You won it!");
    await goBack();
    await player.button("Try again").waitFor();
    await goBack();
    await player.hears("another game");
  });

  await t.test("leaves a puzzle for Learn, and Learn for the game", async () => {
    await player.press("Yes", /^Today.s puzzle/);
    await eventually(() => player.discs());
    await goBack();
    await player.isIn("Learn");
    await goBack();
    await player.isIn(null);
    await player.find("More");
    await player.hasDiscs(0);
  });

  await t.test("leaves the page in one step when there is nothing else to leave", async () => {
    await player.press("More");
    await player.isIn("Connect 4");
    await player.closeSheet();
    await page.waitForFunction(() => !history.state);
    await page.goBack();
    assert.match(await page.locator("body").textContent(), /bevy_ecs.*Noto Sans/s);
  });
});
