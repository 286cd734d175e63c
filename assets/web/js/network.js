// WebSockets and their alarms, for src/gui/web/network.rs.

import { send as tell, wake } from "./events.js";

/** @type {Map<number, { socket?: WebSocket, events: string[], alarm?: number }>} */
const wires = new Map();
let wiresMade = 0;
let keepUp = () => document.title;
/** @type {"unknown" | "present" | "absent" | "away"} */
let server = "unknown";
/** @type {number | undefined} */
let looking;

/** A hidden tab gets no frames, so there the games are run from here. */
function stir() {
  if (document.hidden) setTitle(keepUp());
  wake();
}

export function newWire() {
  wires.set(++wiresMade, { events: [] });
  return wiresMade;
}

/** @param {number} id */
export function dropWire(id) {
  close(id);
  clearTimeout(wires.get(id).alarm);
  wires.delete(id);
}

/**
 * @param {number} id
 * @param {string} url
 */
export function open(id, url) {
  close(id);
  const wire = wires.get(id);
  const report = (event) => {
    wire.events.push(event);
    stir();
  };
  try {
    wire.socket = new WebSocket(url);
  } catch {
    // As when a page from HTTPS is given a server without it.
    wire.events.push("closed");
    return void setTimeout(stir);
  }
  wire.socket.onopen = () => report("opened");
  wire.socket.onmessage = ({ data }) => report(`text ${data}`);
  wire.socket.onclose = () => report("closed");
}

/** @type {(id: number, text: string) => void} */
export function send(id, text) {
  const { socket } = wires.get(id);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {number} id */
export function close(id) {
  const wire = wires.get(id);
  if (wire.socket) Object.assign(wire.socket, { onopen: null, onmessage: null, onclose: null }).close();
  Object.assign(wire, { socket: undefined, events: [] });
}

/** @type {(id: number) => string | undefined} */
export const nextEvent = (id) => wires.get(id).events.shift();

/** @type {(id: number, milliseconds: number) => void} */
export function wakeAfter(id, milliseconds) {
  const wire = wires.get(id);
  clearTimeout(wire.alarm);
  wire.alarm = setTimeout(stir, Math.ceil(milliseconds) + 1);
}

export const address = () => new URL(".", location.href).href;
export const siteServer = () => server;

/**
 * Asks until the site has answered, for as long as the game wants to know.
 * @param {boolean} isWanted
 */
export function lookForServer(isWanted) {
  clearInterval(looking);
  if (!isWanted || server === "present") return;
  looking = setInterval(askForHealth, 2000);
  askForHealth();
}

/** A static host has no `health`, or answers every path with the page. A proxy answers 502 for a server that is down. */
async function askForHealth() {
  const response = await fetch("health", { cache: "no-store", signal: AbortSignal.timeout(5000) }).catch(() => null);
  const health = await response?.json().catch(() => null);
  if (health?.protocol) server = "present";
  else if (server !== "present") server = !response || response.status >= 500 ? "away" : "absent";
  if (server !== "away") clearInterval(looking);
  wake();
}

export const isHidden = () => document.hidden;

/** @param {() => string} callback */
export function whileHidden(callback) {
  keepUp = callback;
}

/** @param {string} title */
export function setTitle(title) {
  if (document.title !== title) document.title = title;
}

document.addEventListener("visibilitychange", stir);
addEventListener("online", () => tell("lookedAt"));
// The sockets would take a while to find out for themselves.
addEventListener("offline", () => wires.forEach(({ socket }) => socket?.onclose?.()));
