// A static host, a browser, and a player's hands and eyes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const PROMPT = "Which column do you put a disc into?";
export const DESKTOP = { viewport: { width: 1000, height: 640 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const PATIENCE = 120_000;

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png" };

/** Serves `dist/` under a sub-path, as plainly as any host. `alter` may change or withhold a file. */
export async function host() {
  const site = { alter: (_path, body) => body, encoding: undefined };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html").match(/^\/games\/c4\/(.*)/)?.[1];
    const encoded = site.encoding === "br" && path?.endsWith(".wasm");
    try {
      const body = site.alter(path, await readFile(join(DIST, site.locate?.(path) ?? path) + (encoded ? ".br" : "")));
      const headers = { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", "Content-Length": body.length };
      response.writeHead(200, encoded ? { ...headers, "Content-Encoding": "br" } : headers).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/c4/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
  });
}

/** A site and a browser profile for one test. The test fails on any console error or foreign request. */
export async function visit(test, browser, device, { expectErrors = false } = {}) {
  const site = await host();
  const context = await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] });
  context.setDefaultTimeout(PATIENCE);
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

/** Waits for `probe` to give something truthy. */
export async function eventually(probe, describe = () => String(probe)) {
  for (const start = Date.now(); Date.now() - start < PATIENCE; await new Promise((resolve) => setTimeout(resolve, 100))) {
    const result = await probe();
    if (result) return result;
  }
  assert.fail(`gave up waiting: ${await describe()}`);
}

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

  started() {
    return this.page.locator("#splash").waitFor({ state: "hidden" });
  }

  spoken() {
    return this.page.locator("[aria-live]").textContent();
  }

  hears(pattern) {
    const matches = (text) => (typeof pattern === "string" ? text.includes(pattern) : pattern.test(text));
    return eventually(async () => matches(await this.spoken()), async () => `${pattern}, but heard "${await this.spoken()}"`);
  }

  isTold(words) {
    return this.page.locator("#alert", { hasText: words }).waitFor({ state: "attached" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name)[this.hasTouch ? "tap" : "click"]();
  }

  cell(column, row) {
    return this.page.getByRole("cell", { name: `Row ${row}, column ${column}:` });
  }

  async centre(column, row) {
    const { x, y, width, height } = await this.cell(column, Math.min(row, 6)).boundingBox();
    return [x + width / 2, y + height / 2 - Math.max(row - 6, 0) * height];
  }

  async drop(column) {
    const point = await this.centre(column, 4);
    await (this.hasTouch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  discs() {
    return this.page.getByRole("cell", { name: /: (?!empty)/ }).count();
  }

  /** Drops a disc with `drop`, and waits for the computer's answer or the end. */
  async turn(column, drop = (column) => this.drop(column)) {
    const before = await this.discs();
    await drop(column);
    await eventually(async () => (await this.discs()) === before + 2 || (await this.spoken()).includes("another game"));
  }

  /** Always plays the leftmost free column, which the computer beats. */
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
      return nameColour((await this.pixels({ x: x + 0.77 * width, y: y + height / 2, width: 1, height: 1 })).data);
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
