// What outlasts the page: the address holds the position, and the browser's storage the rest.

/** @import {Position, Problem} from "./messages.js" */
import { sgfOf } from "./problem.js";
import { Step } from "./study.js";

const STUDY = "tsumego study 1";
const COLLECTION = "tsumego collection 1";

/**
 * It stands after the #, which a browser sends to no server.
 * @param {Step} step
 */
export function linkTo({ problem, line }) {
  const fields = { sgf: sgfOf(problem), target: problem.targets.join(" "), goal: problem.goal, play: line.join(" ") };
  return `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

/** @param {string} hash */
export function readLink(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  /** @param {string} name */
  const list = (name) => fields.get(name)?.match(/[^ ,]+/g) ?? [];
  return { text: fields.get("sgf"), targets: list("target"), goal: fields.get("goal") ?? "", play: list("play") };
}

/**
 * Storage may be full or forbidden, and the address holds the position anyway.
 * @param {string} key
 * @param {unknown} value
 */
function store(key, value) {
  try {
    localStorage.removeItem(key);
    localStorage.setItem(key, JSON.stringify(value));
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

/** @param {string} key */
function fetchStored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Step} step
 * @param {number} index in the collection
 */
export function rememberStudy(step, index) {
  store(STUDY, { problem: step.problem, line: step.line, tried: step.root.lines(), index });
  history.replaceState(null, "", linkTo(step));
}

export function recallStudy() {
  /** @type {{problem: Problem, line: string[], tried: string[][], index: number} | null} */
  const stored = fetchStored(STUDY);
  if (!stored) return undefined;
  const root = new Step(stored.problem);
  for (const line of stored.tried) root.after(line);
  return { step: root.after(stored.line), index: stored.index };
}

/** @param {Position[]} positions */
export const rememberCollection = (positions) => store(COLLECTION, positions);

/** @returns {Position[]} */
export const recallCollection = () => fetchStored(COLLECTION) ?? [];
