// Two browsers play each other through `connect4 serve`, and by links on a static host.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { person, serve } from "./server.js";
import { eventually, launch, QUICK, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

const reads = (player, words) => player.page.getByText(words).first().waitFor({ state: "attached" });

async function move(player, column, discs) {
  await player.hasDiscs(discs);
  await player.hears(/Which column|Make your move/);
  await player.drop(column);
  await player.hasDiscs(discs + 1);
}

test("two browsers play through a reload, a spell offline and a killed server", async (t) => {
  const server = await serve(t);
  const [ada, grace] = [await person(t, browser, server), await person(t, browser, server)];
  await ada.open();
  await ada.press("Invite");
  await ada.page.getByRole("textbox", { name: "Your name" }).fill("<b>Ada</b>");
  await ada.press(/^Invite a friend.*They open/);
  const link = await ada.page.getByText(/^http.*#\w{8}$/).textContent();
  await grace.open(new URL(link).hash);
  await grace.hears("<b>Ada</b> invites you to play");
  await grace.press("Join");
  await ada.isIn(null);
  await ada.frames();
  await move(ada, 1, 0);
  await eventually(async () => (await grace.page.title()).startsWith("(1) Your turn"));

  await grace.reload();
  await move(grace, 2, 1);

  await ada.hasDiscs(2);
  await ada.page.context().setOffline(true);
  await ada.isTold("You are offline");
  await move(ada, 1, 2);
  assert.equal(await grace.discs(), 2);
  await ada.page.context().setOffline(false);
  await grace.hasDiscs(3);

  await server.kill();
  await move(grace, 2, 3);
  await server.start();
  await move(ada, 1, 4);
  await move(grace, 2, 5);

  await t.test("a hidden tab, which gets no frames, says in its title whose turn it is", async () => {
    await grace.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      const [waiting, real] = [[], requestAnimationFrame];
      globalThis.requestAnimationFrame = (frame) => waiting.push(frame);
      globalThis.reveal = () => {
        delete document.hidden;
        globalThis.requestAnimationFrame = real;
        waiting.forEach((frame) => real(frame));
        document.dispatchEvent(new Event("visibilitychange"));
      };
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await reads(ada, /Away/);
    await move(ada, 1, 6);
    await eventually(async () => (await grace.page.title()).startsWith("(1) "));
    await grace.page.evaluate(() => reveal());
  });

  for (const player of [ada, grace]) {
    await player.hears("<b>Ada</b> wins!");
    await player.press("Yes");
  }
  await move(grace, 4, 0);
  await ada.hasDiscs(1);
  await reads(ada, "<b>Ada</b>, You, 1 win");
});

test("on a static host each move is a link", async (t) => {
  const ada = await visit(t, browser, QUICK, { expectErrors: true });
  const grace = await person(t, browser, ada.site);
  await ada.open();
  await ada.press("Invite", /^Invite a friend.*Each move is a link/);
  await ada.find("Resign");
  await move(ada, 4, 0);
  await ada.press("Send your move");
  await ada.isTold("opied");
  const link = await ada.page.evaluate(() => navigator.clipboard.readText());
  assert.ok(link.startsWith(`${ada.site.url}#post=`), link);
  await grace.open(new URL(link).hash);
  await move(grace, 5, 1);
  await grace.reload();
  await grace.hasDiscs(2);
  await grace.find("Send your move");
});
