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
/** @param {string} name */
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));
const EXAMPLES = beside("../../../problems/examples");

/**
 * @param {string} name
 * @param {string[]} words
 */
function makePage(name, ...words) {
  execFileSync(process.env.TSUMEGO ?? "tsumego", ["diagram", ...words, "--no-clock", "--out", join(folder, name)], { stdio: "pipe" });
  return join(folder, name);
}
/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  makePage("practice.html", beside("problems.sgf"));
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
async function visit(device, act, path = file) {
  const page = await browser.newPage({ ...device, offline: true });
  page.setDefaultTimeout(10000);
  /** @type {string[]} */
  const surprises = [];
  const address = pathToFileURL(path).href;
  page.on("pageerror", (error) => surprises.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || surprises.push(request.url()));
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
    assert.match(await page.locator("#score").innerText(), /^Solved 0 of/);
  }));

test("a look at the answer outlasts a reload, and a stored failure is no success", () =>
  visit({}, async (page) => {
    await page.locator("summary:visible").click();
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.startsWith("tsumego-repeat:")));
    for (const isOldFormat of [false, true]) {
      await page.reload();
      await play(page, "B19");
      assert.match(await page.locator("#score").innerText(), /^Solved 0 of \d, and 1 more/, `${isOldFormat}`);
      await page.evaluate(() => {
        localStorage.clear();
        localStorage.setItem(`tsumego:${document.querySelector("script")?.dataset.position}`, "tried");
      });
    }
  }));

test("a missed problem comes back, at growing intervals", () =>
  visit({}, async (page) => {
    const start = Date.now();
    /** @param {number} minutes */
    const nextAfter = async (minutes) => {
      await page.clock.setFixedTime(start + minutes * 60_000);
      await page.locator("#choice").selectOption({ index: 1 });
      await page.getByRole("heading", { name: "Problem 2" }).waitFor();
      await button(page, "Next").click();
      await page.getByRole("heading", { name: "Problem 2" }).waitFor({ state: "hidden" });
      return new URL(page.url()).hash;
    };
    await play(page, "A19");
    assert.equal(await nextAfter(1), "#3");
    assert.equal(await nextAfter(15), "#1");
    await play(page, "B19");
    assert.match(await page.locator("#score").innerText(), /^Solved 1 of/);
    assert.equal(await nextAfter(60), "#3");
    assert.equal(await nextAfter(25 * 60), "#1");
    await play(page, "B19");
    assert.equal(await nextAfter(50 * 60), "#3");
  }));

test("forgotten results can be brought back", () =>
  visit({}, async (page) => {
    await play(page, "B19");
    await button(page, "Forget my results").click();
    assert.equal(await page.locator("#score").innerText(), "");
    await button(page, "Bring my results back").click();
    assert.match(await page.locator("#score").innerText(), /^Solved 1 of/);
  }));

test("after a wrong move, a tap on the right point plays it", () =>
  visit({}, async (page) => {
    await play(page, "A19");
    await button(page, "B19 white").click();
    assert.equal(await status(page), "✓ Right. White dies.");
  }));

test("a shuffled page shows each problem once, and a turned board is played as it is shown", () =>
  visit({}, async (page) => {
    await page.getByLabel("Turn the boards").check();
    await button(page, "Hint").click();
    await button(page, "Hint").click();
    const point = (await status(page)).replace(/^Think about |\.$/g, "");
    assert.notEqual(point, "B19");
    assert.equal(await play(page, point), "✓ Right. White dies.");
    await page.getByLabel("Shuffle").check();
    const seen = new Set([await page.getByRole("heading", { level: 2 }).innerText()]);
    while (await button(page, "Next").isEnabled()) {
      await button(page, "Next").click();
      await page.waitForFunction(() => document.querySelector("section:not([hidden])")?.getAttribute("data-number") === location.hash.slice(1));
      seen.add(await page.getByRole("heading", { level: 2 }).innerText());
    }
    assert.equal(seen.size, await page.locator("section").count());
  }));

test("a link has the problem's own number, and a narrow screen shows the whole board", () =>
  visit({ viewport: { width: 320, height: 568 } }, async (page) => {
    await page.goto(`${page.url()}#21`);
    await page.getByRole("heading", { name: "Problem 21" }).waitFor();
    const board = await page.locator(".board:visible").boundingBox();
    assert.ok(board && board.x >= 0 && board.x + board.width <= 320, JSON.stringify(board));
    await page.goto(page.url().replace("#21", "#41"));
    await page.getByRole("heading", { name: "Problem 41" }).waitFor();
    assert.doesNotMatch(await page.locator(".goal:visible").innerText(), /ten-thousand/);
    await button(page, "Hint").click();
    assert.match(await status(page), /A18/);
    await button(page, "Play elsewhere").click();
    assert.match(await status(page), /Ten-thousand-year ko/);
  }, makePage("some.html", EXAMPLES, "--only=2,21,41")));

test("the page speaks its catalogue's language", () =>
  visit({}, async (page) => {
    assert.equal(await play(page, "A19"), "✗ 不正解です。 白はB19に打ちます。 黒死に。");
    assert.doesNotMatch(await page.locator("body").innerText(), /[a-z]{2}/);
  }, makePage("ja.html", EXAMPLES, "--only=2", "--bare", "--language=ja")));

test("each defence is tried in turn", () =>
  visit({}, async (page) => {
    await button(page, "Next").click();
    const defences = new Set();
    let said = await play(page, "B19");
    while (!/^✓ Right.*White dies\.$/.test(said)) {
      if (said.endsWith("another try.")) {
        await page.locator(".next-defence:visible").dblclick();
        said = await status(page);
        assert.match(said, /^White plays/);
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

test("on a phone held sideways, the verdict and the whole fight are on the screen", () =>
  visit({ viewport: { width: 640, height: 320 }, hasTouch: true, isMobile: true }, async (page) => {
    await page.locator("#choice").selectOption({ index: 4 });
    await page.getByRole("heading", { name: "Problem 5" }).waitFor();
    await play(page, "J19");
    const verdict = await page.locator(".status:visible").boundingBox();
    assert.ok(verdict && verdict.y >= 0 && verdict.y + verdict.height <= 320, JSON.stringify(verdict));
    const board = await page.locator(".board:visible").boundingBox();
    assert.ok(board && board.x >= 0 && board.x + board.width <= verdict.x, JSON.stringify(board));
    const point = await button(page, "E19 empty").boundingBox();
    assert.ok(point && point.width >= 20, JSON.stringify(point));
  }));

test("each verdict is true of the board that is shown", () => {
  const { decided, untrue } = checkVerdicts(file);
  assert.deepEqual(untrue, []);
  assert.ok(decided > 15, `${decided}`);
});

test("so it is in a book of open problems, where every move near the group has one", () => {
  const book = makePage("open.html", beside("open-book.sgf"), "--time=2");
  const { decided, untrue } = checkVerdicts(book, 2);
  assert.deepEqual(untrue, []);
  assert.ok(decided > 60, `${decided}`);
  return visit({}, async (page) => {
    for (const point of ["A19", "C19", "E19", "F19", "F18", "F17", "A16", "E16"]) {
      assert.match(await play(page, point), /^(✓ Right|✗ Wrong\. White plays)/, point);
      await button(page, "Restart").click();
    }
  }, book);
});

test("a title and a comment stay text", () =>
  visit({}, async (page) => {
    assert.equal(
      await page.getByRole("heading", { level: 2 }).innerText(),
      "Problem 1: <script>alert(1)</script> & 黑先杀",
    );
    await page.getByText("</p><img src=x onerror=alert(2)>").waitFor();
  }));
