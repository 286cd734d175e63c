// A player's hands and eyes.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { PNG } from "pngjs";
import { eventually } from "./waiting.js";

/** Longer than the game's guard against a double tap. */
const BETWEEN_TAPS = 400;

export class Player {
  constructor(page, site, hasTouch) {
    Object.assign(this, { page, site, hasTouch });
  }

  async open(query = "") {
    await this.page.goto(this.site.url + query);
    await this.started();
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /** Waits for the game to take over from the first board. */
  async started() {
    await this.page.locator("body:not(:has(#first-board)), body:has(#failure:not([hidden]))").waitFor({ state: "attached" });
    assert.ok(await this.page.locator("#failure").isHidden(), await this.page.locator("#failure p").textContent());
  }

  /** Lets the game take in all that has happened, for a check that nothing came of it. */
  frames(count = 6) {
    return this.page.evaluate(async (count) => {
      while (count--) await new Promise(requestAnimationFrame);
    }, count);
  }

  spoken() {
    return this.page.locator("[aria-live]").textContent();
  }

  hears(pattern) {
    const matches = (text) => (typeof pattern === "string" ? text.includes(pattern) : pattern.test(text));
    return eventually(async () => matches(await this.spoken()), async () => `${pattern}, but heard "${await this.spoken()}"`);
  }

  isTold(words, patience) {
    const told = () => this.page.locator("#alert").textContent();
    return eventually(async () => (await told()).includes(words), async () => `${words}, but was told "${await told()}"`, patience);
  }

  /** Waits for the sheet with this title, or with null for none. */
  isIn(title) {
    const open = () => this.page.locator("#mirror").getAttribute("aria-label");
    return eventually(async () => (await open()) === title, async () => `the sheet ${title}, but saw ${await open()}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** The middle of a button, once it is in sight and has stopped moving. */
  async find(name) {
    const button = this.button(name);
    const box = () => button.evaluate((element) => element.getBoundingClientRect().toJSON()).catch(() => null);
    await button.waitFor({ state: "attached" });
    return eventually(async () => {
      const before = await box();
      await this.frames(3);
      const after = await box();
      if (!after || JSON.stringify(before) !== JSON.stringify(after)) return undefined;
      const middle = [after.x + after.width / 2, after.y + after.height / 2];
      if (after.height >= 20 && middle[1] < this.page.viewportSize().height) return middle;
      await button.focus();
    }, () => `the button ${name}`);
  }

  async tap([x, y]) {
    if (this.lastTap && Math.hypot(x - this.lastTap[0], y - this.lastTap[1]) < 40) await this.frames(2).then(() => pause(BETWEEN_TAPS));
    this.lastTap = [x, y];
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async press(...names) {
    for (const name of names) {
      await this.page.getByRole("button", { name, exact: true, disabled: false }).waitFor({ state: "attached" });
      await this.tap(await this.find(name));
    }
  }

  async closeSheet() {
    await this.page.keyboard.press("Escape");
    await this.isIn(null);
    await this.frames();
  }

  /** @param {string | object} file a path, or a file as Playwright takes one */
  async pick(file, beforeChoosing = () => {}) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Import")]);
    await beforeChoosing();
    await chooser.setFiles(file);
  }

  cell(column, row) {
    return this.page.getByRole("cell", { name: `Row ${row}, column ${column}:` });
  }

  async centre(column, row) {
    const { x, y, width, height } = await this.cell(column, Math.min(row, 6)).boundingBox();
    return [x + width / 2, y + height / 2 - Math.max(row - 6, 0) * height];
  }

  async drop(column) {
    await this.tap(await this.centre(column, 4));
  }

  discs() {
    return this.page.getByRole("cell", { name: /: (?!empty)/ }).count();
  }

  hasDiscs(count) {
    return eventually(async () => (await this.discs()) === count, async () => `${count} discs, but saw ${await this.discs()}`);
  }

  /** Drops a disc with `drop`, and waits for the computer's answer or the end. */
  async turn(column, drop = (column) => this.drop(column)) {
    const before = await this.discs();
    await drop(column);
    await eventually(async () => (await this.discs()) === before + 2 || (await this.spoken()).includes("another game"));
  }

  /** Plays the leftmost free column until someone has won or the board is full. */
  async playToTheEnd(drop) {
    while (!(await this.spoken()).includes("another game")) {
      const free = await this.page.getByRole("cell", { name: /^Row 6.*empty/ }).first().textContent();
      await this.turn(Number(free.match(/column (\d)/)[1]), drop);
    }
  }

  async pixels(clip) {
    return PNG.sync.read(await this.page.screenshot({ clip }));
  }

  /** Waits for a cell to be drawn in a colour: looks between the disc's emblem and its rim. */
  async sees(colour, column, row) {
    const look = async () => {
      const { x, y, width, height } = await this.cell(column, row).boundingBox();
      return nameColour((await this.pixels({ x: x + 0.75 * width, y: y + height / 2, width: 1, height: 1 })).data);
    };
    await eventually(async () => (await look()) === colour, async () => `${colour}, but saw ${await look()}`);
  }
}

export function nameColour([red, green, blue]) {
  if (Math.max(red, green, blue) < 70) return "empty";
  if (red > 200 && green > 140 && blue < 110) return "yellow";
  if (blue > 170 && red < 110) return "blue";
  if (green > 150 && red < 120) return "green";
  if (red > 170 && green < 110) return "red";
  return "dim";
}
