// Solves files with the page's worker and with the command, on one thread each. As a program, it
// prints the times, and the problems whose values differ: node compare.js FILE [EVERY]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { DESK, TSUMEGO, launch, serve, visit } from "./browser.js";

/**
 * @typedef {{name?: string, outcome: string, ko?: {needs: string, threats: number}, defender?: string,
 *            target?: string[], line?: string[], milliseconds: number, later?: number[]}} Result
 */

/** @param {Result} result */
export const valueOf = ({ outcome, ko, defender, target }) => [outcome, ko?.needs, ko?.threats, defender, target].join();

/**
 * @param {string} text
 * @param {number} every
 * @returns {Result[]}
 */
export function solveNatively(text, every) {
  const flags = ["solve", "-", "--json", "--threads=1", `--shard=1/${every}`];
  /** @type {string} */
  let output;
  try {
    output = execFileSync(TSUMEGO, flags, { input: text, encoding: "utf8", maxBuffer: 1 << 28 });
  } catch (error) {
    // An unknown result is a result too.
    output = /** @type {{stdout: string}} */ (error).stdout;
  }
  return output.trim().split("\n").map((line) => JSON.parse(line)).map((result) => ({ ...result, milliseconds: 1000 * result.seconds }));
}

/**
 * Each time runs from the page's request to the solution's arrival. The `later` ones are those of
 * the positions along the main line.
 * @param {import("puppeteer-core").Page} page
 * @param {string} text
 * @param {number} every
 * @returns {Promise<Result[]>}
 */
export function solveInPage(page, text, every) {
  return page.evaluate(
    async (text, every) => {
      /** @type {(name: string) => Promise<any>} */
      const load = (name) => import(new URL(name, location.href).href);
      /** @type {import("../../app/web/page/solver.js").Solver} */
      const solver = new (await load("solver.js")).Solver();
      /** @type {typeof import("../../app/web/page/problem.js")} */
      const { problemOf, questionOf } = await load("problem.js");
      /** @type {import("../../app/web/page/messages.js").Position[]} */
      const positions = [];
      await solver.ask({ verb: "open", name: "" }, (part) => part.position && positions.push(part.position), new TextEncoder().encode(text));
      /** @type {Result[]} */
      const results = [];
      for (const position of positions.filter((_, index) => index % every === 0)) {
        const question = questionOf(problemOf(position), 10);
        /** @type {(line: string[]) => Promise<Result>} */
        const explore = async (line) => {
          const start = performance.now();
          /** @type {Result[]} */
          const found = [];
          await solver.ask({ verb: "explore", ...question, line, longer: false, grades: false }, ({ solution, error }) => {
            if (error) throw new Error(error);
            if (solution) found.push({ ...solution, milliseconds: performance.now() - start });
          });
          return found[0];
        };
        const first = await explore([]);
        const [line, later] = [first.line ?? [], /** @type {number[]} */ ([])];
        for (let length = 1; length <= line.length; ++length) later.push((await explore(line.slice(0, length))).milliseconds);
        results.push({ ...first, later });
      }
      return results;
    },
    text,
    every,
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [text, every] = [readFileSync(process.argv[2], "utf8"), Number(process.argv[3] ?? 1)];
  const native = solveNatively(text, every);
  const browser = await launch(process.env.BROWSER === "firefox" ? "firefox" : "chrome");
  await visit(browser, await serve(), DESK, async ({ page }) => {
    const web = await solveInPage(page, text, every);
    const differing = native.filter((result, index) => valueOf(result) !== valueOf(web[index]));
    /** @param {Result[]} results */
    const total = (results) => results.reduce((sum, result) => sum + result.milliseconds, 0) / 1000;
    console.log(`${native.length} problems: ${total(native).toFixed(2)} s native, ${total(web).toFixed(2)} s in the page`);
    const shares = web.flatMap(({ milliseconds, later = [] }) => (milliseconds < 100 ? [] : later.map((time) => time / milliseconds)));
    const quick = shares.filter((share) => share < 0.1).length;
    console.log(`Along the main lines of those that took 0.1 s, ${quick} of ${shares.length} questions took under a tenth of the first`);
    for (const result of differing) console.log(result.name, valueOf(result), "but", valueOf(web[native.indexOf(result)]));
    process.exitCode = differing.length > 0 ? 1 : 0;
  });
  await browser.close();
}
