// "Tell me when it's my turn", against a stand-in for the browser's push service.

import assert from "node:assert/strict";
import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";

import { person, serve } from "./server.js";
import { eventually, launch } from "./support.js";

const browser = await launch();
after(() => browser.close());

async function pushService(t) {
  const received = [];
  const server = createServer((request, response) => received.push(request.headers) && response.writeHead(201).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return { host: `127.0.0.1:${server.address().port}`, received };
}

/** Runs in the page, where the real `subscribe` would go to the browser's maker. */
function subscribeTo(subscription) {
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    globalThis.hasSubscribed = true;
    const key = atob(applicationServerKey.replaceAll("-", "+").replaceAll("_", "/"));
    return { options: { applicationServerKey: Uint8Array.from(key, (it) => it.charCodeAt(0)) }, toJSON: () => subscription };
  };
}

test("a player who asks is told of their turn with the page closed", async (t) => {
  const service = await pushService(t);
  const server = await serve(t, "--push-service", service.host);
  const [ada, grace] = [await person(t, browser, server), await person(t, browser, server)];
  const context = ada.page.context();
  await context.grantPermissions(["notifications"]);
  await context.addInitScript(subscribeTo, {
    endpoint: `http://${service.host}/ada`,
    keys: { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: randomBytes(16).toString("base64url") },
  });

  await ada.open();
  await ada.press("Invite", /^Invite a friend.*They open/);
  const { hash } = new URL(await ada.page.getByText(/^http.*#\w{8}$/).textContent());
  await grace.open(hash);
  await grace.press("Join");
  await ada.isIn(null);
  await ada.hears("Which column");
  await ada.button("Column 4, empty").press("Enter");
  await ada.find("Tell me when it’s my turn");
  assert.equal(await ada.page.evaluate(() => globalThis.hasSubscribed), undefined);
  await ada.press("Tell me when it’s my turn");
  await ada.find("Stop telling me");
  await ada.page.goto(`${server.url}licences.txt`);

  await grace.page.getByText(/Away/).first().waitFor({ state: "attached" });
  await grace.hears("Which column");
  await grace.button(/^Column 4/).press("Enter");
  const headers = await eventually(() => service.received[0]);
  assert.equal(headers["content-encoding"], "aes128gcm");

  // A real service would now wake the service worker with what the server sent.
  const tools = await context.newCDPSession(ada.page);
  const [[{ registrations }]] = await Promise.all([once(tools, "ServiceWorker.workerRegistrationUpdated"), tools.send("ServiceWorker.enable")]);
  const data = JSON.stringify({ code: hash.slice(1), friend: "Grace" });
  await tools.send("ServiceWorker.deliverPushMessage", { origin: new URL(server.url).origin, registrationId: registrations[0].registrationId, data });
  const shown = async () => (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => [title, body])[0];
  assert.deepEqual(await eventually(() => ada.page.evaluate(shown)), ["Grace", "Your turn"]);

  await ada.open(hash);
  await ada.hasDiscs(2);
  await eventually(async () => !(await ada.page.evaluate(shown)));
});
