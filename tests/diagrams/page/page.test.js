import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { checkVerdicts } from "./verdicts.js";

/** @typedef {import("playwright-core").Page} Page */

const folder = mkdtempSync(join(tmpdir(), "tsumego-page-"));
const file = join(folder, "practice.html");
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  const problems = fileURLToPath(new URL("problems.sgf", import.meta.url));
  execFileSync(process.env.TSUMEGO ?? "tsumego", ["diagram", problems, "--threads=1", "--out", file]);
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking",
           "--disable-component-update", "--disable-sync", "--no-first-run"],
  });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/**
 * Opens the page offline. It must raise no error, open no dialog and ask for no other file.
 * @param {import("playwright-core").BrowserContextOptions} device
 * @param {(page: Page) => Promise<void>} act
 */
async function visit(device, act) {
  const page = await browser.newPage({ ...device, offline: true });
  page.setDefaultTimeout(10000);
  /** @type {string[]} */
  const surprises = [];
  const address = pathToFileURL(file).href;
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("request", (request) => request.url() === address || surprises.push(request.url()));
  page.on("dialog", (dialog) => {
    surprises.push(dialog.message());
    return dialog.dismiss();
  });
  await page.goto(address);
  await act(page);
  await page.close();
  assert.deepEqual(surprises, []);
}

/** @type {(page: Page, name: string) => import("playwright-core").Locator} */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @type {(page: Page) => Promise<string>} */
const status = (page) => page.getByRole("status").filter({ hasText: /./ }).innerText();

/**
 * Plays, and waits for the reply.
 * @param {Page} page
 * @param {string} point
 */
async function play(page, point) {
  await button(page, `${point} empty`).click();
  return status(page);
}

test("a mouse plays a wrong move, takes it back and plays the right one", () =>
  visit({}, async (page) => {
    await button(page, "A19 empty").click();
    assert.equal(await status(page), "✗ Wrong. White plays B19. White lives.");
    await button(page, "A19 empty").waitFor();
    await button(page, "B19 white").waitFor();
    await button(page, "Undo").click();
    assert.equal(await play(page, "F16"), "✗ Wrong. White plays B19. White lives.");
    await button(page, "Undo").click();
    await button(page, "B19 empty").click();
    assert.equal(await status(page), "✓ Right. White dies.");
  }));

test("the keyboard alone solves a problem", () =>
  visit({}, async (page) => {
    for (const key of ["Tab", "Tab", "Tab", "ArrowLeft", "ArrowRight", "Enter"]) {
      await page.keyboard.press(key);
    }
    assert.equal(await status(page), "✓ Right. White dies.");
  }));

test("a finger plays on through the solver's reply, on a phone's screen", () =>
  visit({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true }, async (page) => {
    await button(page, "Next").tap();
    await page.getByRole("heading", { name: "Problem 2" }).waitFor();
    await button(page, "B19 empty").tap();
    assert.match(await status(page), /^White plays \w+\. Your move\.$/);
    // Which move kills now depends on the reply, so try them all.
    const verdicts = [];
    for (const point of ["A19", "C19", "A18", "B18"]) {
      if ((await button(page, `${point} empty`).count()) === 0) continue;
      await button(page, `${point} empty`).tap();
      verdicts.push(await status(page));
      await button(page, "Undo").tap();
    }
    assert.match(verdicts.join("\n"), /^✓ Right\. .*White dies\./m);
    assert.match(verdicts.join("\n"), /^✗ Wrong\. /m);
    await page.locator("summary:visible").tap();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  }));

test("the goal is stated, a hint is given on request, and results outlast a reload", () =>
  visit({}, async (page) => {
    await page.getByText("Black to kill.").first().waitFor();
    await button(page, "Hint").click();
    await button(page, "Hint").click();
    assert.equal(await status(page), "Think about B19.");
    await play(page, "B19");
    await page.reload();
    assert.match(await page.locator("#score").innerText(), /^Solved 0 of \d, and 1 more with help/);
    await play(page, "B19");
    assert.match(await page.locator("#score").innerText(), /^Solved 1 of/);
  }));

test("each defence is tried in turn", () =>
  visit({}, async (page) => {
    await button(page, "Next").click();
    const defences = new Set();
    let said = await play(page, "B19");
    while (!/^✓ Right.*White dies\.$/.test(said)) {
      if (said.endsWith("another try.")) {
        await page.locator(".next-defence:visible").click();
        said = await status(page);
        continue;
      }
      defences.add(said);
      await button(page, "Hint").click();
      await button(page, "Hint").click();
      said = await play(page, (await status(page)).replace(/^Think about |\.$/g, ""));
    }
    assert.ok(defences.size > 1, [...defences].join());
  }));

test("where no move works, it is right to play elsewhere", () =>
  visit({}, async (page) => {
    await page.locator("#choice").selectOption({ index: 2 });
    await page.getByRole("heading", { name: "Problem 3" }).waitFor();
    assert.match(await play(page, "B19"), /^✗ Wrong/);
    await button(page, "Undo").click();
    await page.locator(".pass:visible").click();
    assert.match(await status(page), /^✓ Right. No move works/);
  }));

test("on a phone held sideways, the verdict is on the screen and the points can be hit", () =>
  visit({ viewport: { width: 640, height: 320 }, hasTouch: true, isMobile: true }, async (page) => {
    await page.locator("#choice").selectOption({ index: 4 });
    await page.getByRole("heading", { name: "Problem 5" }).waitFor();
    await play(page, "J19");
    const verdict = await page.locator(".status:visible").boundingBox();
    assert.ok(verdict && verdict.y >= 0 && verdict.y + verdict.height <= 320, JSON.stringify(verdict));
    const point = await button(page, "E19 empty").boundingBox();
    assert.ok(point && Math.round(point.width) >= 24, JSON.stringify(point));
  }));

test("each verdict is true of the board that is shown", () => {
  const { decided, untrue } = checkVerdicts(file);
  assert.deepEqual(untrue, []);
  assert.ok(decided > 15, `${decided}`);
});

test("a title and a comment stay text", () =>
  visit({}, async (page) => {
    assert.equal(
      await page.getByRole("heading", { level: 2 }).innerText(),
      "Problem 1: <script>alert(1)</script> & 黑先杀",
    );
    await page.getByText("</p><img src=x onerror=alert(2)>").waitFor();
  }));
