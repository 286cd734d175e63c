// Firefox and WebKit as a system installs them. Playwright drives only its own builds of those, so
// these go through WebDriver, of which the tests need very little.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { eventually } from "../waiting.js";

const BROWSERS = {
  Firefox: {
    command: process.env.GECKODRIVER ?? "geckodriver",
    // A software renderer is on Firefox's list of those not to use for WebGL.
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  WebKit: { command: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Opens a window, which closes when the test ends. */
export async function drive(test, name) {
  const { command, capabilities } = BROWSERS[name];
  const port = await freePort();
  const driver = spawn(command, ["--host=127.0.0.1", `--port=${port}`], { stdio: "ignore" });
  await once(driver, "spawn");
  const call = async (method, path, body) => {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  test.after(async () => {
    try {
      if (session) await call("DELETE", session);
    } finally {
      driver.kill();
    }
  });
  await eventually(() => call("GET", "/status").catch(() => false));
  const opened = await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  session = `/session/${opened.sessionId}`;
  test.diagnostic(`${opened.capabilities.browserName} ${opened.capabilities.browserVersion}`);
  await call("POST", `${session}/window/rect`, { width: 500, height: 800 });

  return {
    open: (url) => call("POST", `${session}/url`, { url }),
    evaluate: (work, ...args) => call("POST", `${session}/execute/sync`, { script: `return (${work})(...arguments)`, args }),
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    click: ([x, y]) => {
      const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      return call("POST", `${session}/actions`, { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
  };
}
