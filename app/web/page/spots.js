// What the two boards show.

/** @import {Spot, View} from "./board.js" */
/** @import {Grade, Position, Stones} from "./messages.js" */
/** @import {Step} from "./study.js" */
import { allStones, coordinates, moveName, opponent } from "./problem.js";

/**
 * Tells the grade without colour.
 * @param {Grade} grade
 */
export function signOf({ merit, outcome }) {
  if (merit === "fails") return "✗";
  return ({ ko: "K", seki: "S" }[outcome] ?? "") + (merit === "best" ? "✓" : "");
}

/**
 * Shows the points with a margin, and any edge that is near. Without points, it shows a corner.
 * @param {Position} position
 * @param {string[]} points
 * @param {number} margin
 * @param {number} least the lines that it shows each way, if the board has them
 * @returns {View}
 */
export function viewOf({ width, height }, points, margin, least = 0) {
  const places = points.filter((point) => point !== "pass").map(coordinates);
  /** @type {(lines: number[], size: number) => number[]} */
  const span = (lines, size) => {
    let [first, last] = lines.length > 0 ? [Math.min(...lines) - margin, Math.max(...lines) + margin] : [0, 0];
    if (first <= 2) [first, last] = [0, Math.max(last, least - 1)];
    if (last >= size - 3) [first, last] = [Math.min(first, size - least), size - 1];
    return [first <= 2 ? 0 : first, last];
  };
  const [left, right] = span(places.map(({ x }) => x), width);
  const [top, bottom] = span(places.map(({ y }) => y), height);
  return { width, height, left, top, right, bottom };
}

class SpotMap {
  /** @type {Map<string, Spot>} */
  spots = new Map();

  /**
   * @param {Position} position
   * @param {Stones} stones
   */
  constructor(position, { black, white }) {
    this.position = position;
    this.add(black, { stone: "black" });
    this.add(white, { stone: "white" });
  }

  /**
   * @param {string[] | undefined} points
   * @param {Spot} more
   */
  add(points, more) {
    for (const name of (points ?? []).map((point) => moveName(point, this.position))) {
      const spot = this.spots.get(name);
      const classes = [spot?.classes, more.classes].filter(Boolean).join(" ");
      this.spots.set(name, { ...spot, ...more, classes });
    }
  }
}

/**
 * The stones at stake, the frame, and the value of each move.
 * @param {Step} step
 * @param {string} tool
 */
export function boardSpots({ problem, shownStones, solution, chosenTargets, grades, move }, tool) {
  const map = new SpotMap(problem, shownStones);
  const stones = allStones(shownStones);
  const targets = tool === "target" ? chosenTargets : (solution?.target ?? chosenTargets);
  map.add(targets.filter((point) => stones.includes(point)), { mark: "triangle", note: "at stake" });
  map.add(solution?.region, { classes: "region" });
  map.add(solution?.fence, { classes: "fence" });
  if (stones.includes(move)) map.add([move], { classes: "last" });
  if (tool !== "play") return map.spots;
  map.add(solution?.refuted, { label: "✗", classes: "graded fails", note: "fails" });
  if (solution?.unproved_move) {
    map.add([solution.unproved_move], { label: "?", classes: "guess", note: "a guess, not proved" });
  }
  for (const grade of grades.values()) {
    const label = signOf(grade);
    const classes = `graded ${grade.merit}${label.length > 1 ? " long" : ""}`;
    map.add([grade.move], { label, classes, note: grade.result });
  }
  return map.spots;
}

/**
 * Numbers the line as a book does: a point shows the first stone that stood on it.
 * @param {Step} step
 */
export function figureSpots({ problem, shownStones, sequel, toPlay }) {
  const map = new SpotMap(problem, shownStones);
  const taken = new Set(allStones(shownStones));
  sequel.forEach((move, index) => {
    const stone = (index % 2 === 0 ? toPlay : opponent(toPlay)) === "B" ? "black" : "white";
    if (!taken.has(move)) map.add([move], { stone, label: `${index + 1}` });
    taken.add(move);
  });
  return map.spots;
}
