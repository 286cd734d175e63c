// Plays a move on a site that has just been built. `scripts/web build` fails if this does.

import { host, launch, Player, QUICK } from "./support.js";

const [site, browser] = await Promise.all([host(), launch()]);
try {
  const player = new Player(await browser.newPage(QUICK), site);
  player.page.setDefaultTimeout(120_000);
  player.page.on("console", (message) => message.type() === "error" && console.error(message.text()));
  await player.open();
  await player.turn(4);
  await player.sees("blue", 4, 1);
  console.log("The site starts, draws a disc, and answers it.");
} finally {
  await browser.close();
  site.close();
}
