// Holds the verdicts of a practice page against the solver, which takes each board that the student
// is shown as a new problem:
//
//   node verdicts.js PAGE.html [EVERY]    checks every right verdict, and every EVERYth wrong one

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/**
 * @typedef {import("../../../diagrams/page/player.js").Exercise} Exercise
 * @typedef {import("../../../diagrams/page/player.js").Turn} Turn
 * @typedef {import("../../../diagrams/page/player.js").Step} Step
 * @typedef {{stones: Map<string, string>, targets: string[], mover: string, line: string[]}} Position
 * @typedef {{place: string, sgf: string, isRight: boolean, result: string}} Claim
 */

/** @type {[RegExp, string][]} */
const OUTCOMES = [
  [/ dies\.|wins the race/, "dead"],
  [/[Kk]o, for which/, "ko"],
  [/ lives (in|by) /, "seki"],
  [/ lives\./, "alive"],
];

/** @param {string} names */
const pointsOf = (names) => names.match(/../g) ?? [];

/**
 * @param {Position} position
 * @param {Step} step
 * @param {number} height
 * @returns {Position}
 */
function after({ stones, targets, mover, line }, { at, takes }, height) {
  /** @param {string} name */
  const point = (name) =>
    String.fromCharCode(97 + "ABCDEFGHJKLMNOPQRST".indexOf(name[0]), 97 + height - Number(name.slice(1)));
  const next = new Map(stones);
  if (at !== "pass") next.set(point(at), mover);
  for (const name of takes ?? []) next.delete(point(name));
  return {
    stones: next,
    targets: targets.filter((target) => next.has(target)),
    mover: mover === "B" ? "W" : "B",
    line: [...line, at],
  };
}

/**
 * Where a stone has just been taken, a ko may be banned, which a set-up can't say.
 * @param {Turn} turn
 * @param {Position} position
 * @param {Exercise["view"]} view
 * @returns {Generator<Claim>}
 */
function* claimsOf(turn, position, view) {
  for (const attempt of turn.attempts.filter(({ is }) => is !== "aside")) {
    const played = after(position, attempt, view.height);
    const reply = attempt.is === "wrong" ? attempt.replies.at(0) : undefined;
    const { stones, targets, mover, line } = reply ? after(played, reply, view.height) : played;
    /** @type {(id: string, points: string[]) => string} */
    const property = (id, points) => (points.length > 0 ? `${id}[${points.join("][")}]` : "");
    /** @param {string} color */
    const setUp = (color) =>
      property(`A${color}`, [...stones.keys()].filter((point) => stones.get(point) === color));
    if (targets.length > 0 && (reply ?? attempt).takes?.length !== 1) {
      const sgf = `(;SZ[${view.width}:${view.height}]PL[${mover}]${setUp("B")}${setUp("W")}${property("MA", targets)})`;
      yield { place: line.join(" "), sgf, isRight: attempt.is === "right", result: attempt.result };
    }
    for (const { next, ...step } of attempt.replies) {
      if (next) yield* claimsOf(next, after(played, step, view.height), view);
    }
  }
}

/**
 * Only for verdicts on life and death, on boards of up to 19 lines.
 * @param {string} page
 * @param {number} every
 */
export function checkVerdicts(page, every = 1) {
  const exercises = /<h2>(Problem[ \d]*)(?:(?!<h2>).)*?data-position="([^"]*)">(.*?)<\/script>/gs;
  const claims = [...readFileSync(page, "utf8").matchAll(exercises)]
    .flatMap(([, name, key, json]) => {
      const [player, black, white, targets] = key.split("/");
      /** @type {Exercise} */
      const { turn, view, onTrust } = JSON.parse(json);
      /** @type {Map<string, string>} */
      const stones = new Map();
      for (const point of pointsOf(black)) stones.set(point, "B");
      for (const point of pointsOf(white)) stones.set(point, "W");
      const start = { stones, targets: pointsOf(targets), mover: player[0], line: [] };
      const all = onTrust ? [] : [...claimsOf(turn, start, view)];
      return all.map((claim) => ({ ...claim, place: `${name}: ${claim.place}` }));
    })
    .map((claim) => ({ ...claim, outcome: OUTCOMES.find(([words]) => words.test(claim.result))?.[1] }))
    .filter(({ outcome, isRight }, index) => outcome && (isRight || index % every === 0));
  const input = claims.map(({ sgf }) => sgf).join("\n");
  const { stdout } = spawnSync(process.env.TSUMEGO ?? "tsumego",
    ["solve", "-", "--json", "--time=0.3", "--no-clock", "--threads=1"], { input, encoding: "utf8", maxBuffer: 1 << 30 });
  const found = stdout.trim().split("\n").map((line) => JSON.parse(line).outcome ?? "unknown");
  const untrue = claims.flatMap(({ place, result, outcome }, index) =>
    [outcome, "unknown"].includes(found[index]) ? [] : [`${place}: "${result}" is ${found[index]}`]);
  return { decided: found.filter((outcome) => outcome !== "unknown").length, all: claims.length, untrue };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { decided, all, untrue } = checkVerdicts(process.argv[2], Number(process.argv[3] ?? 1));
  console.log([...untrue, `${all} verdicts, ${decided} decided, ${untrue.length} untrue`].join("\n"));
  process.exitCode = untrue.length > 0 ? 1 : 0;
}
