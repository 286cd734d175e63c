// Playing in the page: mouse, touch, keys and a screen reader's view.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { DESKTOP, eventually, launch, PHONE, PROMPT, QUICK, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("with a mouse", async (t) => {
  const player = await visit(t, browser, DESKTOP);
  const { mouse } = player.page;
  await player.open();
  assert.equal(await player.spoken(), PROMPT);

  await t.test("the waiting disc is dragged to a column, or let go for nothing", async () => {
    const drag = async (to) => {
      await mouse.move(...(await player.centre(4, 7.1)));
      await mouse.down();
      await mouse.move(...to, { steps: 3 });
      await mouse.up();
    };
    await drag(await player.find("Hint"));
    await player.turn(2, async (column) => drag(await player.centre(column, 3)));
    await player.hears(/^Player 2 has placed a green disc in row \d, column \d\. Which column/);
    await player.sees("blue", 2, 1);
    assert.equal(await player.page.getByRole("cell", { name: /blue/ }).count(), 1);
  });

  await t.test("a whole game, then No and a new game", async () => {
    await player.playToTheEnd();
    await player.hears(/has placed .* wins! Do you want to play another game\?$/);
    const discs = await player.discs();
    await player.press("No");
    await player.page.getByText("Thanks for playing!").waitFor({ state: "attached" });
    assert.equal(await player.discs(), discs);
    await player.press("New game");
    await player.sees("empty", 2, 1);
    await player.button(/, 1 win\. Change$/).waitFor();
  });
});

test("by touch, on a phone", async (t) => {
  const player = await visit(t, browser, PHONE);
  const { page } = player;
  await player.open();
  const session = await page.context().newCDPSession(page);
  const touch = (type, point) => session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [{ x: point[0], y: point[1] }] : [] });

  await t.test("a finger slides to a column", async () => {
    await player.turn(7, async (column) => {
      await touch("touchStart", await player.centre(2, 5));
      await touch("touchMove", await player.centre(column, 2));
      await touch("touchEnd");
    });
    await player.sees("blue", 7, 1);
  });

  await t.test("a slow tap outside a sheet closes it, and presses nothing beneath", async () => {
    const beneath = [await player.find(/^Player 1/), await player.centre(1, 6)];
    for (const [point, milliseconds] of beneath.flatMap((point) => [[point, 150], [point, 450]])) {
      await player.press("More");
      await player.find("Import");
      await touch("touchStart", point);
      await pause(milliseconds);
      await touch("touchEnd");
      await player.isIn(null);
      await player.frames(20);
      await player.isIn(null);
      assert.equal(await player.discs(), 2);
    }
  });

  await t.test("the second half of a double tap drops no disc", async () => {
    const point = await player.centre(1, 6);
    await player.press("More");
    await player.find("Import");
    await page.touchscreen.tap(...point);
    await page.touchscreen.tap(...point);
    await player.isIn(null);
    await player.frames(20);
    assert.equal(await player.discs(), 2);
    assert.ok(await player.button("Column 1, empty").or(player.button(/^Column 1, from the bottom: green$/)).count());
  });

  await t.test("a whole game scrolls, zooms and selects nothing", async () => {
    await player.playToTheEnd();
    assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]), [0, 0, 1, ""]);
    await player.press("Yes");
    await player.sees("empty", 7, 1);
  });
});

test("at a pixel ratio of 3 the canvas is sharp, upright and sideways", async (t) => {
  const player = await visit(t, browser, { ...PHONE, deviceScaleFactor: 3, reducedMotion: "reduce" });
  await player.open();
  for (const [column, width, height] of [[2, 390, 844], [6, 844, 390]]) {
    await player.page.setViewportSize({ width, height });
    await player.page.waitForFunction((pixels) => document.querySelector("canvas").width === pixels, 3 * width);
    await eventually(async () => Math.abs((await player.find("More"))[1] - (height - 35)) < 35);
    await player.turn(column);
    assert.match(await player.button(new RegExp(`^Column ${column}`)).textContent(), /blue/);
  }
  await player.press("More", "Settings");
  await player.page.getByRole("button", { name: "Reduced", pressed: true }).waitFor({ state: "attached" });
});

test("with the keyboard", async (t) => {
  const player = await visit(t, browser, QUICK);
  const { page } = player;
  const { keyboard } = page;
  await page.addInitScript(() => delete Intl.Segmenter && delete String.prototype.toWellFormed);
  await player.open();
  const focused = () => page.evaluate(() => document.activeElement.closest("#mirror *")?.textContent);

  await t.test("keys work without a click, and the browser keeps its own", async () => {
    await player.turn(4, (column) => keyboard.press(String(column)));
    await keyboard.press("9");
    await player.hears("Please choose the number of a column, from 1 to 7.");
    await keyboard.press("q");
    await player.hears("Please enter a number.");
    await page.evaluate(() => addEventListener("keydown", (event) => (window.taken ??= []).push(event.defaultPrevented)));
    for (const key of ["F5", "Control+1", "Alt+ArrowLeft"]) await keyboard.press(key);
    assert.ok((await page.evaluate(() => window.taken)).every((taken) => !taken));
  });

  await t.test("on a Russian layout the letters work, and ? is Help", async () => {
    const session = await page.context().newCDPSession(page);
    const type = (key, code, modifiers = 0) => session.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
    await type("г", "KeyU");
    await player.hasDiscs(0);
    await type("к", "KeyR");
    await player.hasDiscs(2);
    await type("?", "Digit7", 8);
    await player.isIn("Help");
    await player.closeSheet();
    assert.equal(await player.discs(), 2);
  });

  await t.test("the focus goes into a sheet, and returns when it closes", async () => {
    await keyboard.press("Tab");
    assert.match(await focused(), /^Player 1/);
    await player.button("More").press("Enter");
    await player.isIn("Connect 4");
    await eventually(async () => ![undefined, "More"].includes(await focused()));
    await player.closeSheet();
    await eventually(async () => (await focused()) === "More", focused);
  });

  await t.test("a name is typed in a real input, and stays text", async () => {
    await player.button(/^Player 1/).press("Enter");
    const field = page.getByRole("textbox", { name: "Name" });
    const holds = (text) => eventually(async () => (await field.inputValue()) === text, () => field.inputValue());
    await field.fill("👩‍👩‍👧‍👦".repeat(30));
    await holds("👩‍👩‍👧‍👦".repeat(24));
    await field.pressSequentially("x");
    await holds("👩‍👩‍👧‍👦".repeat(24));
    await field.evaluate((input) => Object.assign(input, { value: "a\ud83d" }).dispatchEvent(new InputEvent("input")));
    await holds("a\ufffd");
    await field.fill("");
    await field.pressSequentially("<b>x</b>4");

    // Safari's Enter at the end of a composition.
    await field.dispatchEvent("keydown", { key: "Enter", code: "Enter", keyCode: 229 });
    await player.frames();
    await player.isIn("Player 1");
    await field.press("Enter");
    await player.button(/^<b>x<\/b>4, blue/).waitFor();
    assert.equal(await player.discs(), 2);
    assert.equal(await page.locator("b").count(), 0);
  });

  await t.test("a game is played unseen", async () => {
    assert.equal(await page.getByRole("table").getByRole("row").count(), 6);
    await player.playToTheEnd((column) => player.button(new RegExp(`^Column ${column}`)).press("Enter"));
    await player.button("Yes").press("Enter");
    await player.hears(new RegExp(`^${PROMPT.slice(0, -1)}`));
  });
});
