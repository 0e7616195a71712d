// Keeps a study over a reload, in its tab's own storage. A new tab starts with the latest of any.

/** @import {Grade, Position, Problem} from "./messages.js" */
import { shelve, unshelve } from "./shelf.js";
import { Collection, Step, Study } from "./study.js";

/**
 * A step is the index of its tree, and its moves. The last stands for the address that was shown.
 * @typedef {[number, string[]]} StepName
 * @typedef {{problem: Problem, origin?: {id: string, index: number, move?: number},
 *            tried: [number, string, Grade | null][]}} Tree each try with the index of its parent
 * @typedef {{trees: Tree[], step: StepName, earlier: StepName[], undone: StepName[],
 *            visited: StepName[], address: string, replaced?: string[]}} Stored
 */

const STUDY = "tsumego study 2";

/**
 * @param {Study} study
 * @returns {Stored}
 */
function toStored({ step, earlier, undone }) {
  const collections = new Set([step, ...earlier, ...undone].flatMap(({ origin }) => origin?.collection ?? []));
  const visited = [...collections].flatMap((collection) => [...collection.visited.values()]);
  const roots = [...new Set([step, ...earlier, ...undone, ...visited].map(({ root }) => root))];
  /** @type {(step: Step) => StepName} */
  const nameOf = ({ root, line }) => [roots.indexOf(root), line];
  const trees = roots.map((root) => {
    const { problem, origin } = root;
    const steps = root.descendants();
    /** @type {Tree["tried"]} */
    const tried = steps.slice(1).map(({ parent, move, grade }) => [steps.indexOf(parent ?? root), move, grade ?? null]);
    return { problem, origin: origin && { id: origin.collection.id, index: origin.index, move: origin.move }, tried };
  });
  const lists = { earlier: earlier.map(nameOf), undone: undone.map(nameOf), visited: visited.map(nameOf) };
  return { trees, step: nameOf(step), ...lists, address: location.hash };
}

/** @param {Stored} stored */
async function fromStored({ trees, step, earlier, undone, visited }) {
  /** @type {Map<string | undefined, Collection | undefined>} */
  const collections = new Map();
  for (const id of new Set(trees.flatMap(({ origin }) => origin?.id ?? []))) collections.set(id, await unshelve(id));
  const roots = trees.map(({ problem, origin, tried }) => {
    const collection = collections.get(origin?.id);
    const steps = [new Step(problem, origin && collection && { collection, index: origin.index, move: origin.move })];
    for (const [parent, move, grade] of tried) {
      steps.push(steps[parent].after([move]));
      if (grade) steps[parent].grades.set(move, grade);
    }
    return steps[0];
  });
  /** @type {(name: StepName) => Step} */
  const named = ([tree, line]) => roots[tree].after(line);
  for (const left of visited.map(named)) left.origin?.collection.visited.set(left.origin.index, left);
  return new Study(named(step), earlier.map(named), undone.map(named));
}

/**
 * @param {"sessionStorage" | "localStorage"} storage
 * @param {string} key
 */
function fetchStored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Version 1 had one problem and one collection for all tabs. */
async function fromVersion1() {
  /** @type {{problem: Problem, line: string[], tried: string[][], index: number} | null} */
  const stored = fetchStored("localStorage", "tsumego study 1");
  if (!stored) return undefined;
  /** @type {Position[]} */
  const positions = fetchStored("localStorage", "tsumego collection 1") ?? [];
  const collection = new Collection(positions);
  if (positions.length > 1) await shelve(collection);
  const root = new Step(stored.problem, positions.length > 1 ? { collection, index: Math.max(0, stored.index) } : undefined);
  for (const line of stored.tried) root.after(line);
  return new Study(root.after(stored.line));
}

/**
 * False if the browser has no room for it, or forbids storage.
 * @param {Study} study
 * @param {string[]} replaced the addresses before the present one
 */
export function remember(study, replaced) {
  const text = JSON.stringify({ ...toStored(study), replaced });
  try {
    sessionStorage.setItem(STUDY, text);
    localStorage.setItem(STUDY, text);
    return true;
  } catch {
    return false;
  }
}

/** The study, if there is one, the address at which it was left, and those before. */
export async function recall() {
  /** @type {Stored | null} */
  const stored = fetchStored("sessionStorage", STUDY) ?? fetchStored("localStorage", STUDY);
  const study = await (stored ? fromStored(stored) : fromVersion1());
  return { study, address: stored?.address, replaced: stored?.replaced ?? [] };
}
