// Playing in the page: mouse, touch, keys and a screen reader's view.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, eventually, launch, PHONE, PROMPT, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("a whole game by mouse, then No and a new game", async (t) => {
  const player = await visit(t, browser, DESKTOP);
  await player.open();
  assert.equal(await player.spoken(), PROMPT);
  await player.turn(1);
  await player.hears(/^Player 2 has placed a green disc in row \d, column \d\. Which column/);
  await player.sees("blue", 1, 1);
  await player.playToTheEnd();
  await player.hears(/has placed .* Player 2 wins! Do you want to play another game\?$/);

  const discs = await player.discs();
  await player.press("No");
  await player.hears("Thanks for playing!");
  assert.equal(await player.discs(), discs);
  await player.press("New game");
  await player.sees("empty", 1, 1);
  await player.button("Player 2, green, medium, 1 win. Change").waitFor();
});

test("a whole game by touch on a phone", async (t) => {
  const player = await visit(t, browser, PHONE);
  await player.open();
  const session = await player.page.context().newCDPSession(player.page);
  const touch = (type, point) => session.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [{ x: point[0], y: point[1] }] : [] });
  await player.turn(7, async (column) => {
    await touch("touchStart", await player.centre(2, 5));
    await touch("touchMove", await player.centre(column, 2));
    await touch("touchEnd");
  });
  await player.sees("blue", 7, 1);
  await player.playToTheEnd();
  await player.hears("Player 2 wins!");

  assert.deepEqual(await player.page.evaluate(() => [scrollX, scrollY, visualViewport.scale, String(getSelection())]), [0, 0, 1, ""]);
  for (const button of await player.page.getByRole("button").all()) {
    const { width, height } = await button.boundingBox();
    assert.ok(Math.min(width, height) >= 44, await button.textContent());
  }
  await player.press("Yes");
  await player.sees("empty", 7, 1);
});

test("at a pixel ratio of 3 the canvas is sharp, upright and sideways", async (t) => {
  const player = await visit(t, browser, { ...PHONE, deviceScaleFactor: 3, reducedMotion: "reduce" });
  await player.open();
  for (const [column, width, height] of [[2, 390, 844], [6, 844, 390]]) {
    await player.page.setViewportSize({ width, height });
    await player.page.waitForFunction((pixels) => document.querySelector("canvas").width === pixels, 3 * width);
    await eventually(async () => (await player.button("More").boundingBox()).y > height - 70 && (await player.button("More").boundingBox()).y < height);
    await player.turn(column);
    assert.match(await player.button(new RegExp(`^Column ${column}`)).textContent(), /blue/);
  }
  await player.press("More", "Settings");
  await player.page.getByRole("button", { name: "Reduced", pressed: true }).waitFor({ state: "attached" });
});

test("the waiting disc is dragged to a column, or let go for nothing", async (t) => {
  const player = await visit(t, browser, DESKTOP);
  await player.open();
  const { mouse } = player.page;
  const drag = async (to) => {
    await mouse.move(...(await player.centre(4, 7.1)));
    await mouse.down();
    await mouse.move(...to, { steps: 3 });
    await mouse.up();
  };
  const hint = await player.button("Hint").boundingBox();
  await drag([hint.x + 20, hint.y + 20]);
  await player.turn(2, async (column) => drag(await player.centre(column, 3)));
  await player.sees("blue", 2, 1);
  assert.equal(await player.page.getByRole("cell", { name: /blue/ }).count(), 1);
});

test("a name is typed in a real input, and stays text", async (t) => {
  const player = await visit(t, browser, DESKTOP);
  await player.open("?pos=121212");
  await player.press(/^Player 1/);
  const field = player.page.getByRole("textbox", { name: "Name" });
  await field.fill("👩‍👩‍👧‍👦".repeat(30));
  assert.equal(await field.inputValue(), "👩‍👩‍👧‍👦".repeat(24));
  await field.fill("");
  await field.pressSequentially("<b>x</b>4");
  await field.press("Enter");
  await player.button(/^<b>x<\/b>4, blue/).waitFor();
  assert.equal(await player.discs(), 6);
  await player.page.keyboard.press("1");
  await player.hears("<b>x</b>4 wins!");
  assert.equal(await player.page.locator("b").count(), 0);
});

test("keys work without a click, the browser keeps its own, and a game is played unseen", async (t) => {
  const player = await visit(t, browser, { ...DESKTOP, reducedMotion: "reduce" });
  await player.open();
  const { keyboard } = player.page;
  await player.turn(4, (column) => keyboard.press(String(column)));
  await keyboard.press("9");
  await player.hears("Please choose the number of a column, from 1 to 7.");

  await player.page.evaluate(() => addEventListener("keydown", (event) => (window.taken ??= []).push(event.defaultPrevented)));
  for (const key of ["F5", "Control+1", "Alt+ArrowLeft", "Tab"]) await keyboard.press(key);
  assert.ok((await player.page.evaluate(() => window.taken)).every((taken) => !taken));
  assert.match(await player.page.locator(":focus").textContent(), /^Player 1/);

  assert.equal(await player.page.getByRole("table").getByRole("row").count(), 6);
  await player.playToTheEnd((column) => player.button(new RegExp(`^Column ${column}`)).press("Enter"));
  await player.button("Yes").press("Enter");
  await player.hears(new RegExp(`^${PROMPT.slice(0, -1)}`));
});

test("a link opens its position, Share copies one, and a bad one says why", async (t) => {
  const player = await visit(t, browser, DESKTOP);
  await player.open("?pos=445&first=2");
  await player.sees("green", 4, 1);
  await player.sees("blue", 4, 2);
  await player.press("More", "Share");
  await player.isTold("on the clipboard");
  assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), `${player.site.url}?pos=445&first=2`);

  await player.open("?pos=4444444");
  await player.isTold("move 7: column 4 is full");
  assert.equal(await player.discs(), 0);
});

test("on a phone, a lost game is reviewed, retried and won", async (t) => {
  const player = await visit(t, browser, PHONE);
  await player.open("?pos=121212");
  await player.turn(7);
  await player.press("Review");
  await player.hears(/^Move 7 · Column 7 · Blunder\./);
  await player.page.getByText("Column 1: Win in 1").waitFor({ state: "attached" });
  await player.press("Try again from here");
  await player.hears("Find a better move");
  await player.drop(1);
  await player.hears("You won it!");
  await player.sees("blue", 1, 4);
});
