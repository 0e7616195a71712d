import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { DESK, PHONE, SITE, TOP, TSUMEGO, launch, pointButton, serve, visit } from "./browser.js";
import { solveInPage, solveNatively, valueOf } from "./compare.js";

/** @import {Visitor} from "./browser.js" */

const EXAMPLES = join(TOP, "problems/examples");
const EXAMPLE_NAMES = readdirSync(EXAMPLES).filter((name) => name.endsWith(".sgf"));
/** @param {string} name */
const example = (name) => readFileSync(join(EXAMPLES, `${name}.sgf`), "utf8");
const THREE = example("02-straight-three-lives");
const OPEN_THREE = `$$B Straight three
$$ +--------------
$$ | . . . O X . .
$$ | O O O O X . X
$$ | . X X X . X .
$$ | . . . . . . .
$$ | . X . . . . .`;
const TWO_GROUPS = "(;PL[B]AB[ab:db][da][qa][qb:sb]AW[ac:ec][eb][ea][pa][pb][pc:sc])";
const TOO_HARD = "(;PL[W]AB[ag:gg][ha:hg]AW[ah:ih][ia:ig][bb][dd][ee][be][eb]MA[ag])";

const folder = mkdtempSync(join(tmpdir(), "tsumego-web-"));
/** @type {import("puppeteer-core").Browser} */
let chromium;
let address = "";

before(async () => ([chromium, address] = await Promise.all([launch("chrome"), serve()])));
after(async () => {
  await chromium?.close();
  rmSync(folder, { recursive: true });
});

/** @type {(name: string, act: (visitor: Visitor) => Promise<void>, viewport?: typeof DESK) => Promise<void>} */
const atPage = (name, act, viewport = DESK) => test(name, () => visit(chromium, address, viewport, act));

/**
 * Solves a problem, tries a wrong move, and comes back for the right one.
 * @param {Visitor} visitor
 */
async function mainPath(visitor) {
  await visitor.paste("(;PL[B]AW[ab:db][da]AB[ac:ec][ea][eb])");
  assert.equal(await visitor.text("#verdict.proved"), "Black to play kills with B19.");
  assert.equal(await visitor.text("#reading"), "White's corner group; Black to kill.");
  assert.match(await visitor.at("A18"), /white.*at stake/);
  assert.match(await visitor.at("A19"), /White lives/);
  assert.deepEqual(await visitor.texts("#board .graded"), ["✗", "✓", "✗"]);
  await visitor.choose("A19");
  assert.equal(await visitor.text("#played"), "Black played A19, which fails.");
  assert.equal(await visitor.text("#verdict"), "White to play lives with B19.");
  assert.equal(await visitor.text("#line-heading"), "Refutation");
  await visitor.press("#line button");
  assert.match(await visitor.at("B19"), /white/);
  await visitor.press("#undo");
  await visitor.press("#undo");
  await visitor.choose("B19");
  assert.deepEqual(await visitor.texts("#tree button"), ["Start", "● A19 ✗", "○ B19 ✓", "● B19 ✓"]);
  await visitor.press("#tree li button");
  await visitor.press("#redo");
  assert.equal(await visitor.text("#tree [aria-current]"), "○ B19 ✓");
}

atPage("a wrong move gets its refutation, and the tree keeps what was tried", mainPath);

atPage("the same by touch at a phone's width", async (visitor) => {
  await mainPath(visitor);
  assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
}, PHONE);

test("the same in Firefox, where a search can be stopped too", async () => {
  const firefox = await launch("firefox");
  try {
    await visit(firefox, address, DESK, async (visitor) => {
      await mainPath(visitor);
      await stopLongSearch(visitor);
    });
  } finally {
    await firefox.close();
  }
});

atPage("the keyboard plays, takes back and repeats", async (visitor) => {
  const { keyboard } = visitor.page;
  await visitor.paste(THREE);
  await visitor.page.focus("#tools :checked");
  for (const key of /** @type {const} */ (["Tab", "ArrowRight", "ArrowRight", "Enter"])) await keyboard.press(key);
  await visitor.settle();
  assert.match(await visitor.at("C19"), /black/);
  await keyboard.down("Control");
  await keyboard.press("z");
  assert.match(await visitor.at("C19"), /empty/);
  await keyboard.press("y");
  assert.match(await visitor.at("C19"), /black/);
});

atPage("stones are placed, erased and taken back", async (visitor) => {
  await visitor.page.select("#new", "9");
  /** @type {(points: string) => Promise<void>} */
  const place = async (points) => {
    for (const point of points.split(" ")) await visitor.page.click(pointButton(point));
  };
  await place("A8 B8 C8 D8 D9 J1");
  await visitor.takeTool("white");
  await place("A7 B7 C7 D7 E7 E8 E9");
  await visitor.takeTool("erase");
  await visitor.choose("J1");
  assert.equal(await visitor.text("#verdict"), "Black to play lives with B9.");
  await visitor.press("#undo");
  assert.match(await visitor.at("J1"), /black/);
});

atPage("a forum diagram shows its frame, and a move beyond it is read too", async (visitor) => {
  await visitor.paste(OPEN_THREE);
  assert.equal(await visitor.text("#verdict"), "Black to play kills with B19.");
  assert.match(await visitor.text("#premises"), /^Prob|whoever holds the outside/);
  assert.notDeepEqual(await visitor.texts("#board .region"), []);
  assert.notDeepEqual(await visitor.texts("#board .fence"), []);
  await visitor.press("#whole");
  await visitor.choose("Q4");
  assert.equal(await visitor.text("#verdict"), "White to play lives with B19.");
});

atPage("a click changes the target, the player or the goal", async (visitor) => {
  await visitor.paste(TWO_GROUPS);
  await visitor.takeTool("target");
  await visitor.choose("T18");
  assert.equal(await visitor.text("#verdict"), "No solution. Black to play can't live.");
  await visitor.press("#untarget");
  await visitor.choose("A18");
  await visitor.press("#player");
  assert.equal(await visitor.text("#verdict"), "White to play kills with B19.");
  await visitor.page.select("#goal", "capture");
  await visitor.page.waitForFunction(() => document.querySelector("#reading")?.textContent?.endsWith("White to capture."));
});

atPage("a chase is read with the goal to capture, and to escape", async (visitor) => {
  await visitor.startPasting("(;SZ[7]PL[B]AB[ab:eb][bc][bd][ac][ad]AW[cc][af:gf]C[Black to capture])");
  await visitor.page.waitForSelector("#verdict.proved");
  await visitor.takeTool("target");
  await visitor.page.select("#goal", "capture");
  await visitor.choose("C5");
  await visitor.takeTool("play");
  assert.match(await visitor.text("#verdict"), /^Black to play captures with [CD]4/);
  assert.match(await visitor.at("D5"), /White escapes/);
  await visitor.choose("C4 D5");
  assert.match(await visitor.text("#verdict"), /^Black to play captures with/);
  await visitor.press("#player");
  assert.match(await visitor.text("#verdict"), /^White to play escapes with/);
});

atPage("stones are connected and cut", async (visitor) => {
  await visitor.paste("(;SZ[9]PL[B]AB[ce:de][fe:ge]AW[ed][ec][ef][eg])");
  await visitor.page.select("#goal", "connect");
  await visitor.settle();
  assert.equal(await visitor.text("#verdict"), "Black to play connects with E5.");
  await visitor.press("#player");
  assert.equal(await visitor.text("#verdict"), "White to play cuts with E5.");
});

atPage("the standard shapes come with the page", async (visitor) => {
  await visitor.page.select("#new", "examples");
  await visitor.page.waitForSelector("#verdict.proved");
  assert.equal((await visitor.texts("#problems option")).length, EXAMPLE_NAMES.length);
});

atPage("an illegal move is refused", async (visitor) => {
  await visitor.paste(THREE);
  await visitor.choose("B19 A19");
  assert.match(await visitor.text("#message"), /^White can't play A19: .*suicide/);
  assert.deepEqual(await visitor.texts("#tree button"), ["Start", "● B19 ✓"]);
});

atPage("bad input gets the command's message, and the board stays", async (visitor) => {
  const broken = "(;SZ[9]AB[aa][zz])";
  await visitor.paste(THREE);
  await visitor.choose("A19");
  const points = await visitor.points();
  await visitor.paste(broken);
  const { stdout } = spawnSync(TSUMEGO, ["solve", "-", "--json"], { input: broken, encoding: "utf8" });
  assert.equal(await visitor.text("#message"), JSON.parse(stdout).error.replace(/^[^:]*/, "pasted text"));
  await visitor.drop("book.gz", gzipSync(THREE));
  assert.match(await visitor.text("#message"), /^book.gz: this is an archive/);
  assert.deepEqual(await visitor.points(), points);
});

atPage("a dropped collection gets a list, in any encoding, and its text stays text", async (visitor) => {
  const titles = ["<img src=x onerror=alert(1)>", "黑先活，角上的直三要点在中间"];
  const book = titles.map((title) => `(;GN[${title}]C[${title}]AB[ab:db][da]AW[ac:ec][ea][eb])`).join("");
  await visitor.drop("book.sgf", execFileSync("iconv", ["-t", "GBK"], { input: book + example("39-direct-ko").replace("CA[UTF-8]", "") }));
  assert.deepEqual(await visitor.texts("#problems option"), [...titles, "Direct ko"].map((title, index) => `${index + 1}. ${title}`));
  assert.deepEqual(await visitor.texts("img"), []);
  await visitor.press("#next");
  await visitor.press("#next");
  assert.match(await visitor.text("#verdict"), /direct ko/);
  assert.ok((await visitor.texts("#board .best")).includes("K✓"));
  const input = await visitor.page.$("input#files");
  await input?.uploadFile(join(EXAMPLES, "34-making-seki.sgf"));
  await visitor.page.waitForSelector("#board .best");
  await visitor.page.waitForFunction(() => document.querySelector("#verdict")?.textContent?.includes("seki"));
});

atPage("a reload keeps all, and a link holds the position", async (visitor) => {
  await visitor.paste(OPEN_THREE);
  await visitor.choose("C19");
  await visitor.press("#undo");
  await visitor.choose("A19");
  const points = await visitor.points();
  await visitor.page.reload();
  await visitor.settle();
  assert.deepEqual(await visitor.points(), points);
  assert.equal((await visitor.texts("#tree button")).length, 3);
  await visit(chromium, address, DESK, async (friend) => {
    await friend.page.goto("about:blank");
    await friend.page.goto(visitor.page.url());
    await friend.settle();
    assert.deepEqual(await friend.points(), points);
  });
});

atPage("it saves what the command saves, and copies a diagram", async (visitor) => {
  const context = visitor.page.browserContext();
  const session = await chromium.target().createCDPSession();
  await session.send("Browser.setDownloadBehavior", { behavior: "allow", downloadPath: folder, browserContextId: context.id });
  await context.overridePermissions(address, ["clipboard-read", "clipboard-sanitized-write"]);
  await visitor.paste(THREE);
  for (const [verb, type] of [["solve", "sgf"], ["diagram", "svg"]]) {
    const [saved, native] = [`Straight three lives.${type}`, `native.${type}`].map((name) => join(folder, name));
    await visitor.press(`#save-${type}`);
    execFileSync(TSUMEGO, [verb, "-", "--threads=1", "--out", native], { input: THREE });
    for (let tries = 0; tries < 600 && !existsSync(saved); ++tries) await sleep(50);
    assert.equal(readFileSync(saved, "utf8"), readFileSync(native, "utf8"));
  }
  await visitor.choose("A19");
  await visitor.press("#copy-diagram");
  assert.match(await visitor.page.evaluate(() => navigator.clipboard.readText()), /^\$\$W Straight three lives\n.*\n\$\$ \| X \. \. Z O/);
});

/** @param {Visitor} visitor */
async function stopLongSearch(visitor) {
  await visitor.startPasting(TOO_HARD);
  await visitor.page.waitForFunction(() => /^Reading: [1-9]/.test(document.querySelector("#activity")?.textContent ?? ""));
  await visitor.page.click("#stop");
  await visitor.page.waitForSelector("#verdict.guess", { timeout: 15_000 });
  await visitor.settle();
  assert.match(await visitor.text("#verdict"), /^Unknown.*not proved/);
  assert.deepEqual(await visitor.texts("#board .guess"), ["?"]);
  assert.deepEqual(await visitor.texts("#board .best"), []);
}

atPage("a long search shows progress, stops with a guess, and takes more time", async (visitor) => {
  await stopLongSearch(visitor);
  await visitor.page.click("#more");
  await visitor.page.waitForSelector("#progress", { visible: true });
  await visitor.page.click("#more");
  await visitor.page.waitForFunction(() => document.querySelector("#activity")?.textContent?.endsWith("of 120 s"));
  await visitor.paste(THREE);
  assert.equal(await visitor.text("#verdict"), "Black to play lives with B19.");
});

atPage("the examples have their native values", async ({ page }) => {
  const wide = "(;PL[B]AB[ab:sb][da][fa:sa]AW[ac:sc]MA[ab])";
  const text = EXAMPLE_NAMES.map((name) => readFileSync(join(EXAMPLES, name), "utf8")).join("") + wide;
  const native = solveNatively(text, 1).map(valueOf);
  assert.equal(native.length, EXAMPLE_NAMES.length + 1);
  assert.deepEqual((await solveInPage(page, text, 1)).map(valueOf), native);
});

test("the page is under 3 MB compressed", () => {
  const sizes = readdirSync(SITE).map((name) => gzipSync(readFileSync(join(SITE, name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 3e6, `${sizes}`);
});
