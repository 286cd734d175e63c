// The page in Firefox and in WebKit. Both need a display.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { nameColour } from "../player.js";
import { host } from "../site.js";
import { eventually } from "../waiting.js";
import { drive } from "./driver.js";

/** Runs in the page. The cells are from the top row down. */
function look() {
  const describe = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { text: element.textContent, middle: [x + width / 2, y + height / 2].map(Math.round), width };
  };
  return {
    failure: document.querySelector("#failure:not([hidden]) p")?.textContent,
    hasStarted: Boolean(document.querySelector("#mirror button")) && !document.getElementById("first-board"),
    isInstalled: Boolean(navigator.serviceWorker.controller),
    spoken: document.getElementById("status").textContent,
    cells: [...document.querySelectorAll("[role=cell]")].map(describe),
    buttons: [...document.querySelectorAll("#mirror button")].map(describe),
  };
}

const discs = ({ cells }) => cells.map(({ text }) => text).filter((text) => !text.endsWith("empty"));
const isOver = ({ spoken }) => spoken.includes("another game");

async function arrive(t, name) {
  const site = await host();
  t.after(site.close);
  const browser = await drive(t, name);
  const until = (condition) =>
    eventually(async () => {
      const page = await browser.evaluate(look);
      assert.ok(!page.failure, page.failure);
      return condition(page) && page;
    }, async () => `${condition}, having heard "${(await browser.evaluate(look)).spoken}"`);
  const open = async (address) => {
    await browser.open("about:blank");
    await browser.open(site.url + address);
    return until((page) => page.hasStarted);
  };
  /** Plays the leftmost free column, and waits for the answer or the end. */
  const turn = async (before) => {
    await browser.click(before.cells.find(({ text }) => text.endsWith("empty")).middle);
    return until((page) => isOver(page) || discs(page).length === discs(before).length + 2);
  };
  const seesFirstDisc = async ({ cells }) => {
    const { middle: [x, y], width } = cells[35];
    const colour = async () => {
      const picture = PNG.sync.read(await browser.screenshot());
      return nameColour(picture.data.subarray(4 * (y * picture.width + x + Math.round(width / 4))));
    };
    await eventually(async () => (await colour()) === "blue", async () => `blue, but saw ${await colour()}`);
  };
  return { site, browser, until, open, turn, seesFirstDisc };
}

test("Firefox, briefly: a move is drawn and answered", async (t) => {
  const { open, turn, seesFirstDisc } = await arrive(t, "Firefox");
  await seesFirstDisc(await turn(await open("")));
});

for (const name of ["Firefox", "WebKit"]) {
  test(`${name}: a whole game, with a reload and the server gone on the way`, async (t) => {
    const { site, browser, until, open, turn, seesFirstDisc } = await arrive(t, name);
    let page = await turn(await open(""));
    assert.deepEqual(discs(await open("")), discs(page));
    page = await turn(await until(({ isInstalled }) => isInstalled));

    site.close();
    assert.deepEqual(discs(await open("#part=2")), discs(page));
    await seesFirstDisc(page);
    while (!isOver(page)) page = await turn(page);
    await eventually(async () => {
      const yes = (page = await browser.evaluate(look)).buttons.find(({ text }) => text === "Yes");
      if (yes) await browser.click(yes.middle);
      return discs(page).length === 0;
    });
  });
}
