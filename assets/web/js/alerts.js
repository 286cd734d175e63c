// "Tell me when it's my turn", for src/gui/web/alerts.rs. The service worker shows the notification.

import { send } from "./events.js";
import { say } from "./words.js";

/** iOS has no `PushManager` until the page is on the home screen, and plain HTTP never has. */
export const canAlert = () => "PushManager" in globalThis && globalThis.Notification?.permission !== "denied";

/** @type {(subscription: PushSubscription) => string} */
const keyOf = ({ options }) =>
  btoa(String.fromCharCode(...new Uint8Array(options.applicationServerKey))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** @param {PushSubscription} subscription */
async function handOver(subscription) {
  // The service worker has no words of its own, and cannot read local storage.
  const cache = await caches.open("alerts");
  await cache.put("alert-words", Response.json({ title: say("title"), yourTurn: say("your-turn") }));
  send({ subscribed: { subscription: subscription.toJSON(), key: keyOf(subscription) } });
}

/** @param {string} key the server's public one */
export async function askForAlerts(key) {
  try {
    if ((await Notification.requestPermission()) !== "granted") return send("alertsRefused");
    const { pushManager } = await navigator.serviceWorker.ready;
    const earlier = await pushManager.getSubscription();
    if (earlier && keyOf(earlier) !== key) await earlier.unsubscribe();
    await handOver(await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }));
  } catch {
    send("alertsRefused");
  }
}

/** Plain HTTP has no `navigator.serviceWorker`, and in a sandboxed frame reading it throws. */
const currentRegistration = () => Promise.resolve().then(() => navigator.serviceWorker.getRegistration()).catch(() => null);

async function currentSubscription() {
  const registration = canAlert() ? await currentRegistration() : null;
  return registration?.pushManager.getSubscription().catch(() => null);
}

export async function stopAlerts() {
  await (await currentSubscription())?.unsubscribe();
}

/** Asks nothing of the player: it only passes on what they have agreed to before. */
export async function resume() {
  const subscription = await currentSubscription();
  if (subscription) await handOver(subscription);
}

/** @param {number} games */
export async function setBadge(games) {
  // What a notification said has been seen by now.
  const registration = document.hidden ? null : await currentRegistration();
  for (const notification of (await registration?.getNotifications?.()) ?? []) notification.close();
  navigator.setAppBadge?.(games).catch(() => {});
}
