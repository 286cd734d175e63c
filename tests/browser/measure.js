// The figures in docs/web.md, after a full build.
//
// usage: node tests/browser/measure.js start
//        node tests/browser/measure.js engine [GAMES [REVIEWS [BOARD]]]

import { host, launch, PHONE, RELEASE } from "./support.js";

const [part, games = 500, reviews = games, board] = process.argv.slice(2);
if (!["start", "engine"].includes(part)) throw new Error("usage: measure.js start | engine [GAMES [REVIEWS [BOARD]]]");
const browser = await launch();
const site = await host();

/** @type {(values: number[], percent: number) => string} */
const percentile = (values, percent) => values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)].toFixed(0);

/** Runs in a page: presses a key as soon as there is a board, and notes when each thing happens. */
function timeStart() {
  const when = (condition) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => condition() && (observer.disconnect(), resolve(performance.now())));
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  const hears = (pattern) => when(() => pattern.test(document.getElementById("status")?.textContent));
  window.times = (async () => {
    await when(() => document.querySelector("[data-state=open]"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const moments = [when(() => document.querySelector("[data-state=falling]")), hears(/^A disc has landed/), hears(/^(The computer|Player 2) has placed/)];
    dispatchEvent(new KeyboardEvent("keydown", { key: "4" }));
    const [move, landed, reply, game] = await Promise.all([...moments, when(() => document.querySelector("#mirror button"))]);
    return { paint: performance.getEntriesByName("first-contentful-paint")[0].startTime, move, landed, reply, game };
  })();
}

/** Two visits at 10 Mbit/s. The second comes from the service worker, in a new tab. */
async function visitTwice() {
  const context = await browser.newContext(PHONE);
  await context.addInitScript(timeStart);
  const visits = [];
  for (const _ of ["first", "second"]) {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    await session.send("Network.emulateNetworkConditions", { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1 });
    await page.goto(site.url, { waitUntil: "commit" });
    visits.push(await page.evaluate(() => window.times));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.close();
  }
  await context.close();
  return visits;
}

function report(title, visits) {
  const medians = Object.keys(visits[0]).map((moment) => `${moment} ${percentile(visits.map((visit) => visit[moment]), 50)} ms`);
  console.log(`${title}: ${medians.join(", ")}`);
}

/** Runs in a page: times the real worker, from posting each question to hearing its answer. */
async function timeWorker({ release, games, reviews, board }) {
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
  const position = (moves) => (board ? { first: 1, board, actions: moves || "-" } : { first: 1, moves: moves || "-" });
  const STRENGTHS = { beginner: 0, easy: 100, medium: 200, hard: 300, expert: 400, perfect: 500 };
  const replies = [];
  const play = async (seats, seed) => {
    for (let moves = ""; ; ) {
      const [seat, start] = [seats[moves.length % 2], performance.now()];
      const answer = await ask({ Move: { game: position(moves), strength: STRENGTHS[seat], seed: seed * 64 + moves.length } });
      if (!answer) return moves;
      if (seat === "perfect") replies.push(performance.now() - start);
      moves += answer.Move === 10 ? 0 : answer.Move;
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

if (part === "start") {
  for (const encoding of ["br", undefined]) {
    site.encoding = encoding;
    const pairs = [await visitTwice(), await visitTwice(), await visitTwice()];
    report(encoding ? "a host that serves brotli" : "a plain host", pairs.map(([first]) => first));
    if (encoding) report("a second visit", pairs.map(([, second]) => second));
  }
} else {
  const page = await browser.newPage();
  await page.goto(`${site.url}icon.svg`);
  const { replies, wholeReviews } = await page.evaluate(timeWorker, { release: RELEASE, games, reviews, board });
  console.log(`the top level's ${replies.length} replies in ${games} games: median ${percentile(replies, 50)} ms, 99th percentile ${percentile(replies, 99)} ms`);
  if (reviews > 0) console.log(`${reviews} reviews: median ${percentile(wholeReviews, 50)} ms, 95th percentile ${percentile(wholeReviews, 95)} ms`);
}
await browser.close();
site.close();
