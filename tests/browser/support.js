// Chromium, and a visit to the site in it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";
import { Player } from "./player.js";
import { host } from "./site.js";
import { PATIENCE } from "./waiting.js";

export { nameColour, Player } from "./player.js";
export { DIST, host, RELEASE } from "./site.js";
export { eventually } from "./waiting.js";

export const PROMPT = "Which column do you put a disc into?";
export const DESKTOP = { viewport: { width: 1000, height: 640 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** Few pixels and no animation, because everything is drawn in software. */
export const QUICK = { viewport: { width: 390, height: 844 }, reducedMotion: "reduce" };

export function launch() {
  const find = () => execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], { encoding: "utf8" }).trim();
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? find(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
  });
}

/** A site and a browser profile for one test. The test fails on any console error or foreign request. */
export async function visit(test, browser, device, { expectErrors = false } = {}) {
  const site = await host("br");
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(PATIENCE);
  // A fresh profile would not promise to keep the storage, and the game would warn of that.
  await context.addInitScript(() => void (window.StorageManager && (StorageManager.prototype.persist = async () => true)));
  const complaints = [];
  context.on("console", (message) => message.type() === "error" && !expectErrors && complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(error.error().stack));
  context.on("request", (request) => request.url().includes(new URL(site.url).origin) || complaints.push(request.url()));
  test.after(async () => {
    await context.close();
    site.close();
    assert.deepEqual(complaints, []);
  });
  return new Player(await context.newPage(), site, device.hasTouch);
}
