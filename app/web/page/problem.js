// A problem as the user sets it up. The rules of Go are all in the solver.

/** @import {Player, Position, Problem, Question, Solution, Stones} from "./messages.js" */
import { pointName } from "./board.js";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** @type {Record<string, string>} */
const OPPOSITE_GOALS = { live: "kill", kill: "live", capture: "escape", escape: "capture", connect: "cut", cut: "connect", race: "race" };

/** @param {string} point */
export const coordinates = (point) => ({
  x: LETTERS.indexOf(point[0]),
  y: LETTERS.indexOf(point[1]),
});

/** @type {(x: number, y: number) => string} */
export const pointAt = (x, y) => LETTERS[x] + LETTERS[y];

/**
 * As people read it: "B18" or "pass".
 * @param {string} move
 * @param {Position} position
 */
export function moveName(move, { height }) {
  const { x, y } = coordinates(move);
  return move === "pass" ? move : pointName(x, y, height);
}

/** @type {(player: Player) => Player} */
export const opponent = (player) => (player === "B" ? "W" : "B");

/** @type {(player: Player) => string} */
export const playerName = (player) => (player === "B" ? "Black" : "White");

/** @type {(position: Position) => Problem} */
export const problemOf = (position) => ({ ...position, game: undefined, targets: [], goal: "" });

/** @param {number} size */
export function emptyProblem(size) {
  const words = { details: "", name: "", comment: "" };
  const stones = { black: [], white: [], marked: [] };
  return problemOf({ width: size, height: size, toPlay: "B", ...stones, ...words });
}

/** @param {Stones} stones */
export const allStones = ({ black, white }) => [...black, ...white];

/** @param {Position} position */
export function sgfOf({ width, height, black, white, marked, toPlay, details }) {
  /** @type {(id: string, points: string[]) => string} */
  const list = (id, points) => (points.length > 0 ? `${id}[${points.join("][")}]` : "");
  const size = width === height ? width : `${width}:${height}`;
  return `(;SZ[${size}]${details}PL[${toPlay}]${list("AB", black)}${list("AW", white)}${list("MA", marked)})`;
}

/** @type {(problem: Problem, seconds: number) => Question} */
export function questionOf(problem, seconds) {
  const { targets, goal, anyTarget } = problem;
  return { problem: { sgf: sgfOf(problem), targets, goal, anyTarget }, seconds };
}

/**
 * With other stones, and the same aims for each side as far as their stones are left.
 * @param {Problem} problem
 * @param {Stones} stones
 * @returns {Problem}
 */
export function withStones(problem, { black, white, toPlay }) {
  /** @param {string} point */
  const stays = (point) => (problem.black.includes(point) ? black : white).includes(point);
  return {
    ...problem,
    black,
    white,
    toPlay,
    marked: problem.marked.filter(stays),
    targets: problem.targets.filter(stays),
    goal: toPlay === problem.toPlay ? problem.goal : (OPPOSITE_GOALS[problem.goal] ?? ""),
  };
}

/**
 * A stone of the tool's own colour is taken off again.
 * @param {Problem} problem
 * @param {string} point
 * @param {string} tool "black", "white" or "erase"
 */
export function withPointSet(problem, point, tool) {
  /** @param {"black" | "white"} color */
  const changed = (color) => {
    const others = problem[color].filter((stone) => stone !== point);
    return color === tool && !problem[color].includes(point) ? [...others, point] : others;
  };
  return withStones(problem, { ...problem, black: changed("black"), white: changed("white") });
}

/**
 * Whether the stones at stake, if there are any, can be what the goal is about.
 * @param {Problem} problem
 */
function fitsGoal({ goal, toPlay, black, white, marked, targets }) {
  const stake = targets.length > 0 ? targets : marked;
  const defender = ["live", "escape", "connect"].includes(goal) ? toPlay : opponent(toPlay);
  return !goal || goal === "race" || stake.length === 0 || stake.some((stone) => (defender === "B" ? black : white).includes(stone));
}

/**
 * The last choice counts, so targets of the wrong colour are dropped.
 * @param {Problem} problem
 * @param {string} goal
 * @returns {Problem}
 */
export function withGoal(problem, goal) {
  const next = { ...problem, goal, anyTarget: undefined };
  return fitsGoal(next) ? next : { ...next, marked: [], targets: [] };
}

/**
 * The other side plays first, in the question that was answered, as with `--to-play both`.
 * @param {Problem} problem
 * @param {Solution} [solution]
 * @returns {Problem}
 */
export function handedOver(problem, solution) {
  const next = withStones(problem, { ...problem, toPlay: opponent(problem.toPlay) });
  if (!solution?.goals) return next;
  const stones = allStones(problem);
  const marked = (solution.target ?? []).filter((point) => stones.includes(point));
  return { ...next, marked, targets: [], goal: solution.goals[next.toPlay], anyTarget: solution.any_target };
}

/**
 * @param {string[]} stones of one colour
 * @param {string} first
 */
function chainOf(stones, first) {
  const chain = new Set([first]);
  for (const stone of chain) {
    const { x, y } = coordinates(stone);
    const beside = [pointAt(x - 1, y), pointAt(x + 1, y), pointAt(x, y - 1), pointAt(x, y + 1)];
    for (const next of beside) if (stones.includes(next)) chain.add(next);
  }
  return chain;
}

/**
 * Unmarks the stone's chain if it is a target, and else adds its group. Only a race has targets of
 * both colours, and a goal that is about the other colour is dropped.
 * @param {Problem} problem
 * @param {string} stone
 * @param {string[]} shown the stones that have the target's mark
 * @returns {Problem}
 */
export function withTargetToggled(problem, stone, shown) {
  const own = problem.black.includes(stone) ? problem.black : problem.white;
  const chain = chainOf(own, stone);
  const isTarget = shown.some((target) => chain.has(target));
  /** @param {string} target */
  const stays = (target) => !chain.has(target) && (isTarget || problem.goal === "race" || own.includes(target));
  const next = { ...problem, anyTarget: undefined, marked: problem.marked.filter(stays), targets: problem.targets.filter(stays) };
  if (!isTarget && next.marked.length > 0) next.marked.push(...chain);
  else if (!isTarget) next.targets.push(stone);
  else if (next.targets.length > 0 && next.targets.length === problem.targets.length) [next.marked, next.targets] = [shown.filter(stays), []];
  return fitsGoal(next) ? next : { ...next, goal: "" };
}
