// Links to lessons and reviews, and captions read aloud.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { eventually, launch, QUICK, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Runs in the page: one voice that is on the device, after one that is not. */
function installVoices() {
  globalThis.said = [];
  globalThis.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: "en-US", localService }));
  speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.localService]);
}

test("a teacher's links", async (t) => {
  const player = await visit(t, browser, QUICK);
  const { page, site } = player;
  await page.context().addInitScript(installVoices);
  await player.open("?lesson=make-four");

  await t.test("one opens its lesson, which the device's own voice reads when asked", async () => {
    await player.hears("Get four of your discs in a line");
    assert.equal(page.url(), site.url);
    assert.deepEqual(await page.evaluate(() => said), []);
    await player.tap(await player.find("Read aloud"));
    const [words, isLocal] = await eventually(() => page.evaluate(() => said[0]));
    assert.match(words, /Get four of your discs in a line/);
    assert.ok(isLocal);
  });

  await t.test("a shared review leaves the receiver's board alone", async () => {
    await player.open("?pos=44");
    await player.hasDiscs(2);
    await player.open("?pos=4455326&review=5");
    await player.hasDiscs(5);
    await player.open();
    await player.hasDiscs(2);
  });
});
