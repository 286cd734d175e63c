// Keeps one whole release for offline play. A release's files live in a folder named after their
// hash, so a page can never load a mix of two.
//
// Firefox before 147 has no modules here, so scripts/web appends js/download.js instead.

const RELEASE = "@RELEASE@";
const FILES = "@FILES@".split(" ");
/** Another copy of the game on the same host has caches of its own. */
const FAMILY = `connect4 ${registration.scope} `;
const CACHE = FAMILY + RELEASE;

/** The translations and fonts that js/languages.js has kept for earlier releases, and that this one has too. */
async function languageFiles() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  const kept = await Promise.all(earlier.map(async (name) => (await caches.open(name)).keys()));
  const files = [...new Set(kept.flat().flatMap(({ url }) => url.match(/\/languages\/[^/]+\.gz$/) ?? []))].map((file) => RELEASE + file);
  const found = await Promise.all(files.map((file) => fetch(file, { method: "HEAD" })));
  return files.filter((_, index) => found[index].ok);
}

/** Any failure leaves the old release in charge, and the browser tries again later. */
async function install() {
  const fetched = [...FILES, ...(await languageFiles())].map(async (file) => {
    const response = await (file.endsWith(".wasm") ? download(file) : fetchOk(file, { cache: "no-cache" }));
    // A fresh response, because one that was redirected may not answer a navigation.
    return [file, new Response(await response.blob(), { headers: response.headers })];
  });
  const responses = new Map(await Promise.all(fetched));
  const page = await responses.get("index.html").clone().text();
  if (!page.includes(RELEASE)) throw new Error("the host is between two releases");
  const cache = await caches.open(CACHE);
  await Promise.all([...responses].map(([file, response]) => cache.put(file, response)));
}

/** The release before this one stays, for a page that is still running it. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = request.url.split(/[?#]/)[0].slice(registration.scope.length);
  const isThePage = request.mode === "navigate" && ["", "index.html"].includes(path);
  const own = await caches.match(isThePage ? "index.html" : request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
addEventListener("message", () => skipWaiting());

/** The server sends `{ code, friend }` when it is the player's turn and they are not looking. */
async function alert({ code, friend }) {
  const words = await caches.match("alert-words", { cacheName: "alerts" });
  const { title, yourTurn } = (await words?.json()) ?? { title: "Connect 4" };
  await navigator.setAppBadge?.().catch(() => {});
  await registration.showNotification(friend || title, { body: yourTurn, icon: "icon-192.png", tag: code, renotify: true, data: code });
}

/** @param {Notification} notification */
async function openGame(notification) {
  notification.close();
  const link = `${registration.scope}#${encodeURIComponent(notification.data)}`;
  const [page] = await clients.matchAll({ type: "window" });
  await (page ? page.focus().then(() => page.navigate(link)) : clients.openWindow(link));
}

addEventListener("push", (event) => event.waitUntil(alert(event.data.json())));
addEventListener("notificationclick", (event) => event.waitUntil(openGame(event.notification)));
