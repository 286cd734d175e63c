// The figures in docs/web.md: `node tests/browser/measure.js [GAMES] [REVIEWS]`, after a full build.

import { readdirSync } from "node:fs";
import { DIST, host, launch, PHONE, Player } from "./support.js";

const [games = 500, reviews = games] = process.argv.slice(2).map(Number);
const browser = await launch();
const site = await host();

/** @type {(values: number[], percent: number) => string} */
const percentile = (values, percent) => values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)].toFixed(0);

/** A first visit at 10 Mbit/s, with a key pressed as soon as the game is up. */
async function firstVisit() {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block" });
  const player = new Player(await context.newPage(), site, true);
  const session = await context.newCDPSession(player.page);
  await session.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1 });
  await player.page.goto(site.url, { waitUntil: "commit" });
  const times = await player.page.evaluate(async () => {
    const when = async (condition) => {
      while (!condition()) await new Promise((resolve) => setTimeout(resolve, 10));
      return performance.now();
    };
    const hears = (words) => when(() => document.getElementById("status").textContent.includes(words));
    const playable = await when(() => document.getElementById("splash")?.hidden);
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "4", bubbles: true }));
    const landed = await hears("Player 1 has placed");
    const answered = await hears("Player 2 has placed");
    return { paint: performance.getEntriesByName("first-contentful-paint")[0].startTime, playable, landed, answered };
  });
  await context.close();
  return times;
}

/** Runs in a page: times the real worker, from posting each question to hearing its answer. */
async function timeWorker({ release, games, reviews }) {
  const module = await WebAssembly.compile(await (await fetch(`${release}/thinker_bg.wasm`)).arrayBuffer());
  let worker;
  const hire = () => {
    worker?.terminate();
    worker = new Worker(`${release}/worker.js`, { type: "module" });
    worker.postMessage({ module });
  };
  const ask = (question) =>
    new Promise((resolve) => {
      worker.onmessage = ({ data }) => data.lock || resolve(data.answer && JSON.parse(data.answer)[1]);
      worker.postMessage({ question: JSON.stringify(question) });
    });
  const position = (moves) => ({ first: 1, moves: moves || "-" });
  const replies = [];
  const play = async (seats, seed) => {
    for (let moves = ""; ; ) {
      const [seat, start] = [seats[moves.length % 2], performance.now()];
      const answer = await ask({ Move: { game: position(moves), seat, seed: seed * 64 + moves.length } });
      if (!answer) return moves;
      if (seat === "perfect") replies.push(performance.now() - start);
      moves += answer.Move;
    }
  };

  hire();
  const opponents = ["beginner", "easy", "medium", "hard", "expert"];
  for (let game = 0; game < games; game++) {
    const seats = ["perfect", opponents[game % 5]];
    await play(game % 2 ? seats : seats.reverse(), game);
  }
  const wholeReviews = [];
  for (let game = 0; game < reviews; game++) {
    const moves = await play([opponents[1 + (game % 3)], opponents[1 + (Math.floor(game / 3) % 3)]], game);
    const start = performance.now();
    // A new worker, so that no review is helped by the table of the one before.
    hire();
    for (let discs = moves.length; discs > 0; discs--) await ask({ Verdict: position(moves.slice(0, discs)) });
    wholeReviews.push(performance.now() - start);
  }
  return { replies, wholeReviews };
}

for (const encoding of ["br", undefined]) {
  site.encoding = encoding;
  const visits = [await firstVisit(), await firstVisit(), await firstVisit()];
  const medians = Object.keys(visits[0]).map((moment) => `${moment} ${percentile(visits.map((visit) => visit[moment]), 50)} ms`);
  console.log(`${encoding ? "a host that serves brotli" : "a plain host"}: ${medians.join(", ")}`);
}

const page = await browser.newPage();
await page.goto(`${site.url}icon.svg`);
const release = readdirSync(DIST).find((name) => name.startsWith("release-"));
const { replies, wholeReviews } = await page.evaluate(timeWorker, { release, games, reviews });
console.log(`perfect's ${replies.length} replies in ${games} games: median ${percentile(replies, 50)} ms, 99th percentile ${percentile(replies, 99)} ms`);
console.log(`${reviews} reviews: median ${percentile(wholeReviews, 50)} ms, 95th percentile ${percentile(wholeReviews, 95)} ms`);
await browser.close();
site.close();
