import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { DESK, PHONE, SITE, TOP, TSUMEGO, Visitor, launch, pointButton, serve, visit } from "./browser.js";
import { until, withWebKit } from "./webkit.js";
import { solveInPage, solveNatively, valueOf } from "./compare.js";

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
  await visitor.startAnew("9");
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
  await visitor.startAnew("examples");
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
    await friend.page.goto(await visitor.link());
    await friend.settle();
    assert.deepEqual(await friend.points(), points);
  });
});

atPage("a reload that brings back an older address loses no move", async (visitor) => {
  await visitor.paste(THREE);
  const older = await visitor.link();
  await visitor.choose("A19");
  await visitor.page.waitForFunction(() => location.hash.includes("play="));
  const points = await visitor.points();
  await visitor.page.evaluate((link) => history.replaceState(null, "", link), older);
  await visitor.reload();
  assert.deepEqual(await visitor.points(), points);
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
  await visitor.page.evaluate(() => ["#save-sgf", "#pass"].forEach((id) => document.querySelector(id)?.closest("button")?.click()));
  await visitor.page.waitForFunction(() => document.querySelector("#kept")?.textContent === "Saved Straight three lives.sgf.");
  await visitor.press("#undo");
  await visitor.choose("A19");
  await visitor.press("#copy-diagram");
  assert.match(await visitor.page.evaluate(() => navigator.clipboard.readText()), /^\$\$W White to kill\. Straight three lives\n.*\n\$\$ \| X \. \. Z O/);
});

/** @param {Visitor} visitor */
async function stopLongSearch(visitor) {
  await visitor.startPasting(TOO_HARD);
  await visitor.page.waitForFunction(() => document.querySelector("#verdict.guess")?.textContent?.includes("The search goes on."));
  await visitor.page.waitForFunction(() => /^Reading: [1-9]/.test(document.querySelector("#activity")?.textContent ?? ""));
  await visitor.page.click("#stop");
  await visitor.page.waitForSelector("#answer[aria-busy=false]", { timeout: 15_000 });
  assert.match(await visitor.text("#verdict.guess"), /^Unknown. The search was stopped.*not proved/);
  assert.equal(await visitor.page.evaluate(() => document.activeElement?.id), "more");
  assert.deepEqual(await visitor.texts("#board .guess"), ["?"]);
  assert.deepEqual(await visitor.texts("#board .best"), []);
}

atPage("a long search shows progress, stops with a guess, and takes more time", async (visitor) => {
  await stopLongSearch(visitor);
  await visitor.page.click("#more");
  await visitor.page.waitForSelector("#progress", { visible: true });
  await visitor.page.waitForFunction(() => /^Reading: [1-9]/.test(document.querySelector("#activity")?.textContent ?? ""));
  await visitor.page.click("#tools label:has([value=target])");
  await sleep(400);
  assert.match(await visitor.text("#activity"), /^Reading: [1-9]/);
  await visitor.page.click("#more");
  await visitor.page.waitForFunction(() => document.querySelector("#activity")?.textContent?.endsWith("of 120 s"));
  await visitor.paste(THREE);
  assert.equal(await visitor.text("#verdict"), "Black to play lives with B19.");
});

const CHASE = "(;SZ[9]PL[W]AB[de:fe][hd:he]AW[dd:fd][ce][df:ff])";
const BOOK = `${THREE}${example("03-straight-three-dies")}${example("04-bent-three")}`;

/** @param {Visitor} visitor */
const chosen = (visitor) => visitor.page.$eval("select#problems", (list) => (list.checkVisibility() ? list.selectedIndex : -1));
/** @param {Visitor} visitor */
const marked = async (visitor) => (await visitor.points()).filter((label) => label.endsWith("at stake")).map((label) => label.split(" ")[0]);

atPage("the question stays when the other side plays, and in a copied diagram", async (visitor) => {
  await visitor.page.browserContext().overridePermissions(address, ["clipboard-read", "clipboard-sanitized-write"]);
  await visitor.paste(CHASE);
  assert.equal(await visitor.text("#verdict"), "White to play captures with G5.");
  await visitor.press("#player");
  assert.equal(await visitor.text("#verdict"), "Black to play escapes with G5.");
  await visitor.press("#copy-diagram");
  await visitor.paste(await visitor.page.evaluate(() => navigator.clipboard.readText()));
  assert.equal(await visitor.text("#verdict"), "Black to play escapes with G5.");
});

atPage("the winning move is called right, and its line goes on", async (visitor) => {
  await visitor.paste(example("11-bulky-five-dies"));
  const line = await visitor.texts("#line button");
  await visitor.press("#line button");
  assert.match(await visitor.text("#played"), /which is right/);
  assert.match(await visitor.text("#verdict"), /dies, whatever/);
  assert.equal((await visitor.texts("#line button")).length, line.length - 1);
});

atPage("a tab keeps its list, trees, signs and history, whatever another tab does", async (visitor) => {
  await visitor.paste(BOOK);
  await visitor.choose("A19");
  const tree = await visitor.texts("#tree button");
  await visitor.press("#next");
  const other = new Visitor(await visitor.page.browserContext().newPage(), address);
  await other.page.goto(`${address}#sgf=${encodeURIComponent(CHASE)}`);
  await other.page.waitForSelector("#verdict.proved");
  await other.page.close();
  await visitor.reload();
  assert.equal(await chosen(visitor), 1);
  await visitor.press("#undo");
  assert.equal(await chosen(visitor), 0);
  assert.deepEqual(await visitor.texts("#tree button"), tree);
  await visitor.press("#next");
  await visitor.press("#previous");
  assert.deepEqual(await visitor.texts("#tree button"), tree);
  await visitor.paste(OPEN_THREE);
  assert.equal(await chosen(visitor), -1);
  assert.equal(await visitor.page.evaluate(() => document.activeElement?.closest("#board")?.id), "board");
  await visitor.press("#undo");
  assert.equal(await chosen(visitor), 0);
});

atPage("what version 1 has stored opens whole", async (visitor) => {
  await visitor.page.goto(`${address}icon.svg`);
  // Away from the page, the browser looks for an icon of its own.
  await sleep(200);
  visitor.faults.length = 0;
  await visitor.page.evaluate((/** @type {Record<string, object>} */ stored) => {
    for (const storage of [sessionStorage, localStorage]) storage.clear();
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, JSON.parse(readFileSync(join(TOP, "tests/web/storage-1.json"), "utf8")));
  await visitor.page.goto(address);
  await visitor.settle();
  assert.equal(await chosen(visitor), 1);
  assert.deepEqual((await visitor.texts("#tree button")).map((text) => text?.slice(0, 5)), ["Start", "● A19", "● B19"]);
  assert.match(await visitor.at("B19"), /black/);
});

atPage("a link past a hard start is answered, also when it is pasted", async (visitor) => {
  const hard = "(;PL[B]AB[ag:gg][ha:hg]AW[ah:ih][ia:ig][bb][dd][ee][be][eb]MA[ag])";
  await visitor.paste(`${address}#${new URLSearchParams({ sgf: hard, play: "fa pass gb pass fc pass gd pass fe pass" })}`);
  assert.ok(await visitor.page.$("#verdict.proved"), await visitor.text("#verdict"));
});

atPage("a target is unmarked by a click, and the other colour takes its place", async (visitor) => {
  await visitor.paste(TWO_GROUPS.replace(")", "MA[ab:db][da])"));
  await visitor.takeTool("target");
  await visitor.choose("B18");
  assert.deepEqual(await marked(visitor), []);
  await visitor.choose("B18 Q17");
  assert.ok((await marked(visitor)).includes("Q17") && !(await marked(visitor)).includes("B18"));
});

atPage("a stone tool says how to see the signs, and Down opens no new board", async (visitor) => {
  await visitor.paste(THREE);
  await visitor.takeTool("white");
  await visitor.choose("F17");
  assert.match(await visitor.text("#activity"), /^Choose Play/);
  await visitor.page.focus("#new summary");
  await visitor.page.keyboard.press("ArrowDown");
  await visitor.takeTool("play");
  assert.deepEqual(await visitor.texts("#board .graded"), ["✗", "✓", "✗"]);
});

atPage("a game record is stepped through", async (visitor) => {
  const { page } = visitor;
  /** @type {(point: string, content: string) => Promise<unknown>} */
  const shows = (point, content) => page.waitForSelector(`#board button[aria-label^="${point} ${content}"]`);
  await visitor.startPasting("(;SZ[5];B[cc];W[cd];B[dd];W[bd])");
  await shows("B2", "white");
  assert.equal(await page.$eval("#moves", (moves) => moves.textContent), "of 4");
  await page.click("#back");
  await shows("B2", "empty");
  await page.reload();
  await shows("D2", "black");
  await page.click("#back");
  await shows("D2", "empty");
});

atPage("files keep their names, and their encoding can be chosen", async (visitor) => {
  const stones = "AB[ab:db][da]AW[ac:ec][ea][eb]";
  await visitor.drop("corner 7.sgf", execFileSync("iconv", ["-t", "SHIFT_JIS"], { input: `(;C[黒先活き]${stones})` }));
  await visitor.page.select("#encoding", "Shift_JIS");
  await visitor.page.waitForFunction(() => document.querySelector("#about")?.textContent === "corner 7.sgf\n黒先活き");
});

atPage("nothing is cut off at 320 px with large text, and an error leaves the board where it is", async (visitor) => {
  await visitor.paste(BOOK);
  await visitor.page.evaluate(() => (document.documentElement.style.fontSize = "24px"));
  assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 320);
  const top = () => visitor.page.$eval("#board", (board) => board.getBoundingClientRect().top + window.scrollY);
  await visitor.choose("B19");
  const before = await top();
  await visitor.choose("A19");
  assert.match(await visitor.text("#message"), /suicide/);
  assert.equal(await top(), before);
  await visitor.page.$eval("#tools [value=black]", (tool) => /** @type {HTMLElement} */ (tool).click());
  assert.equal(await visitor.page.$eval("#tools :checked + i", (stone) => getComputedStyle(stone).backgroundColor), "rgb(0, 0, 0)");
}, { ...PHONE, width: 320 });

atPage("a collection beyond the plain storage's quota outlasts a reload", async (visitor) => {
  await visitor.paste(THREE.replace("PL[B]", `PL[B]GC[${"x".repeat(100_000)}]`).repeat(60));
  await visitor.reload();
  assert.equal((await visitor.texts("#problems option")).length, 60);
});

test("as a file, the page says what it needs", async () => {
  const page = await chromium.newPage();
  await page.goto(`file://${SITE}/index.html`);
  await page.waitForSelector("#needs", { visible: true });
  await page.close();
});

test("it works offline once it has been seen, and a link stays if the solver can't be had", async () => {
  let down = /tsumego\.wasm/;
  const flaky = await serve((url) => down.test(url));
  const link = `#sgf=${encodeURIComponent(THREE)}`;
  await visit(chromium, flaky, DESK, async (visitor) => {
    await visitor.page.goto("about:blank");
    await visitor.page.goto(flaky + link);
    await visitor.page.waitForSelector("#message", { visible: true });
    assert.equal(await visitor.link(), flaky + link);
    visitor.faults.length = 0;
    down = /^$/;
    await visitor.reload();
    await visitor.page.evaluate(() => navigator.serviceWorker.ready);
    assert.deepEqual(await visitor.texts("#needs"), []);
    down = /./;
    await visitor.reload();
    assert.equal(await visitor.text("#verdict"), "Black to play lives with B19.");
  });
});

test("in WebKit, a search stops, and the address keeps up with quick moves", () =>
  withWebKit(async ({ open, run }) => {
    /** @param {string} start */
    const verdict = (start) => until(async () => (await run("return document.querySelector('#verdict').textContent")).startsWith(start));
    await open(`${address}#sgf=${encodeURIComponent(TOO_HARD)}`);
    await verdict("Unknown. The search goes on.");
    await run("document.querySelector('#stop').click()");
    await verdict("Unknown. The search was stopped.");
    await run(`location.hash = ${JSON.stringify(`sgf=${encodeURIComponent(THREE)}&play=aa`)}`);
    await verdict("Already settled");
    await run(`window.faults = 0; onerror = () => ++faults;
      for (let i = 0; i < 151; ++i) document.querySelector(i % 2 ? "#redo" : "#undo").click()`);
    await until(() => run("return !location.hash.includes('play')"));
    assert.equal(await run("return faults"), 0);
  }));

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
