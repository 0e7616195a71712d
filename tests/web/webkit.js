// Drives Debian's WebKitGTK over WebDriver, on a screen of its own.

import { spawn } from "node:child_process";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {{open: (url: string) => Promise<unknown>, run: (script: string) => Promise<any>}} WebKit */

/**
 * @template T
 * @param {() => Promise<T>} look
 * @returns {Promise<T>} its first result that is true
 */
export async function until(look) {
  for (let tries = 0; tries < 900; ++tries) {
    const result = await look();
    if (result) return result;
    await sleep(100);
  }
  throw new Error(`This never came true: ${look}`);
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** @param {(webkit: WebKit) => Promise<void>} act */
export async function withWebKit(act) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  /** @type {(path: string, body?: object, method?: string) => Promise<any>} */
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  try {
    await until(() => call("/status").catch(() => false));
    const session = `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
    await act({
      open: (url) => call(`${session}/url`, { url }),
      run: (script) => call(`${session}/execute/sync`, { script, args: [] }),
    });
    await call(session, undefined, "DELETE");
  } finally {
    if (driver.pid) process.kill(-driver.pid);
  }
}
