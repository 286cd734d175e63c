// A static host for the built site, on the loopback address.

import { existsSync, readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = process.env.CONNECT4_SITE ?? fileURLToPath(new URL("../../dist", import.meta.url));
export const RELEASE = readdirSync(DIST).find((name) => name.startsWith("release-"));

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png", ".txt": "text/plain" };

/**
 * Serves it under a sub-path, as plainly as any host. `alter` may change, delay or withhold a file,
 * and with `encoding` set to "br" the host sends what has a brotli copy that way.
 */
export async function host(encoding) {
  const site = { alter: (_path, body) => body, locate: (path) => path, encoding, headers: {} };
  const server = createServer(async (request, response) => {
    // A browser asks for this beside any plain file.
    if (request.url === "/favicon.ico") return void response.writeHead(204).end();
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html").match(/^\/games\/c4\/(.*)/)?.[1];
    try {
      const file = join(DIST, site.locate(path));
      const isEncoded = site.encoding === "br" && existsSync(`${file}.br`);
      const body = await site.alter(path, await readFile(isEncoded ? `${file}.br` : file));
      const headers = { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream", "Content-Length": body.length, ...site.headers };
      response.writeHead(200, isEncoded ? { ...headers, "Content-Encoding": "br" } : headers).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/c4/`;
  site.close = () => server.close().closeAllConnections();
  /** Keeps back the files with `name` in theirs, until the result is called. */
  site.hold = (name) => {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    site.alter = (path, body) => (path.includes(name) ? released.then(() => body) : body);
    return release;
  };
  return site;
}
