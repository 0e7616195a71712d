// Serves the built page on the loopback address, and uses it as a person would.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import puppeteer from "puppeteer-core";

/** @import {Browser, Page, Viewport} from "puppeteer-core" */

export const TOP = fileURLToPath(new URL("../..", import.meta.url));
export const SITE = join(TOP, "build-web/site");
export const TSUMEGO = process.env.TSUMEGO ?? join(TOP, "build/tsumego");
export const DESK = { width: 1200, height: 860 };
export const PHONE = { width: 360, height: 740, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".json": "application/json" };

/**
 * In a folder, and with no special header, as a static host would.
 * @param {(url: string) => boolean} isDown for what can't be reached
 */
export async function serve(isDown = () => false) {
  const server = createServer(async ({ url = "" }, response) => {
    if (isDown(url)) return response.destroy();
    const name = url.endsWith("/") ? "index.html" : basename(url);
    const bytes = url.startsWith("/go/") && (await readFile(join(SITE, name)).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(bytes || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(0)).unref());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return `http://127.0.0.1:${port}/go/`;
}

/** @param {"chrome" | "firefox"} browser */
export function launch(browser) {
  const isChromium = browser === "chrome";
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const executablePath = isChromium ? process.env.CHROMIUM : process.env.FIREFOX;
  return puppeteer.launch({ browser, executablePath, args: isChromium ? args : [], timeout: 120_000, protocolTimeout: 0 });
}

export class Visitor {
  /** What the page must never do: raise an error, open a dialog, or ask another host. */
  faults = /** @type {string[]} */ ([]);

  /**
   * @param {Page} page
   * @param {string} address
   */
  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.setDefaultTimeout(Number(process.env.PATIENCE ?? 90) * 1000);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("dialog", (dialog) => this.faults.push(dialog.message()));
    page.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(address) && !/^(blob|data):/.test(url)) this.faults.push(url);
    });
  }

  /** Waits until the solver has said all. */
  async settle() {
    await this.page.waitForSelector("#answer[aria-busy=false]");
  }

  /** @param {string} selector */
  async press(selector) {
    await (this.page.viewport()?.hasTouch ? this.page.tap(selector) : this.page.click(selector));
    await this.settle();
  }

  /** @param {string} points such as "A19 B18" */
  async choose(points) {
    for (const point of points.split(" ")) await this.press(pointButton(point));
  }

  /** @param {string} choice of the menu New */
  async startAnew(choice) {
    await this.page.click("#new summary");
    await this.press(`#new [value="${choice}"]`);
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** A link to where he stands, once the address has caught up. */
  async link() {
    await sleep(400);
    return this.page.evaluate(() => location.href);
  }

  /** @param {string} name */
  takeTool(name) {
    return this.press(`#tools label:has([value=${name}])`);
  }

  /** @param {string} text */
  async startPasting(text) {
    if (await this.page.$("#pasting[hidden]")) await this.page.click("#paste");
    await this.page.$eval("textarea", (box, value) => (box.value = value), text);
    await this.page.click("#pasting button");
  }

  /** @param {string} text */
  async paste(text) {
    await this.startPasting(text);
    await this.settle();
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  async drop(name, bytes) {
    const drop = (/** @type {string} */ name, /** @type {number[]} */ numbers) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(numbers)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await this.page.evaluate(drop, name, [...bytes]);
    await this.settle();
  }

  /** @param {string} selector */
  text(selector) {
    return this.page.$eval(selector, (found) => found.textContent ?? "");
  }

  /** @param {string} selector */
  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map((found) => found.textContent));
  }

  /** What a screen reader says of each point. */
  points() {
    return this.page.$$eval("#board button", (all) => all.map((point) => point.ariaLabel ?? ""));
  }

  /** @param {string} point */
  async at(point) {
    return (await this.points()).find((label) => label.startsWith(`${point} `)) ?? "";
  }
}

/** @param {string} point */
export const pointButton = (point) => `#board button[aria-label^="${point} "]`;

/**
 * Opens the page with nothing stored.
 * @param {Browser} browser
 * @param {string} address
 * @param {Viewport} viewport
 * @param {(visitor: Visitor) => Promise<void>} act
 */
export async function visit(browser, address, viewport, act) {
  const context = await browser.createBrowserContext();
  try {
    const visitor = new Visitor(await context.newPage(), address);
    await visitor.page.setViewport(viewport);
    await visitor.page.goto(address);
    await visitor.settle();
    await act(visitor);
    assert.deepEqual(visitor.faults, []);
  } finally {
    await context.close();
  }
}
