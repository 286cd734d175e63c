// Fetches a large file compressed, even from a host that compresses nothing.

/** Marks a response that is already unpacked, such as the one in the offline cache. */
const UNPACKED = "X-Unpacked";

/**
 * @param {URL | string} url a wasm file with a `.gz` copy beside it
 * @param {(bytes: number) => void} [onProgress] told the unpacked size of each piece
 * @returns {Promise<Response>}
 */
export async function download(url, onProgress) {
  let response = await fetchOk(url);
  let body = response.body;
  if (!response.headers.has("Content-Encoding") && !response.headers.has(UNPACKED)) {
    body.cancel();
    response = await fetchOk(`${url}.gz`);
    // Some hosts declare a .gz file's encoding, and then the browser has unpacked it.
    const isPacked = !response.headers.has("Content-Encoding");
    body = isPacked ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
  }
  const counter = new TransformStream({
    transform(piece, next) {
      onProgress?.(piece.length);
      next.enqueue(piece);
    },
  });
  return new Response(body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm", [UNPACKED]: "1" } });
}

/**
 * @param {URL | string} url
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function fetchOk(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  return response;
}
