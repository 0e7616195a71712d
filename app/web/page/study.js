/** @import {Grade, Part, Problem, Solution} from "./messages.js" */
import { opponent } from "./problem.js";

/** A position that was reached by trying moves, with what the solver has said of it. */
export class Step {
  /** @type {Step[]} */
  children = [];
  /** @type {Part["stones"]} */
  stones;
  /** @type {Solution | undefined} */
  solution;
  /** @type {Map<string, Grade>} */
  grades = new Map();
  isGraded = false;
  /** The user stopped the search, so it doesn't start again by itself. */
  isStopped = false;

  /**
   * @param {Problem} problem
   * @param {Step} [parent]
   */
  constructor(problem, parent, move = "") {
    this.problem = problem;
    this.parent = parent;
    this.move = move;
    /** @type {import("./messages.js").Player} */
    this.toPlay = parent ? opponent(parent.toPlay) : problem.toPlay;
  }

  /**
   * A position that is solved on its own may prove the grade of the move before wrong, as it may
   * get a wider frame.
   * @param {Solution} solution
   */
  learn(solution) {
    this.solution = solution;
    const outcome = this.parent?.grades.get(this.move)?.outcome ?? solution.outcome;
    if (solution.outcome !== "unknown" && solution.outcome !== outcome) this.parent?.grades.delete(this.move);
  }

  /** @returns {Step} */
  get root() {
    return this.parent?.root ?? this;
  }

  /** @returns {string[]} */
  get line() {
    return this.parent ? [...this.parent.line, this.move] : [];
  }

  /**
   * Those of the last position that the solver has worked out.
   * @returns {import("./messages.js").Stones}
   */
  get shownStones() {
    return this.stones ?? this.parent?.shownStones ?? this.problem;
  }

  /**
   * @param {string[]} moves
   * @returns {Step}
   */
  after([move, ...rest]) {
    if (move === undefined) return this;
    let child = this.children.find((tried) => tried.move === move);
    if (!child) this.children.push((child = new Step(this.problem, this, move)));
    return child.after(rest);
  }

  /**
   * The lines that were tried from here.
   * @returns {string[][]}
   */
  lines() {
    return this.children.length > 0 ? this.children.flatMap((child) => child.lines()) : [this.line];
  }
}

/** Where the user stands. Undo takes a move back, or else the last change of the problem. */
export class Study {
  /** @type {Step[]} */
  #earlier = [];
  /** @type {Step[]} */
  #undone = [];

  /** @param {Step} step */
  constructor(step) {
    this.step = step;
  }

  /** @param {Step} step of this problem or of a new one */
  goTo(step) {
    if (step.root !== this.step.root) this.#earlier.push(this.step);
    this.#undone = [];
    this.step = step;
  }

  get canUndo() {
    return Boolean(this.step.parent ?? this.#earlier[0]);
  }

  undo() {
    const before = this.step.parent ?? this.#earlier.pop();
    if (!before) return;
    this.#undone.push(this.step);
    this.step = before;
  }

  get canRedo() {
    return Boolean(this.#undone[0] ?? this.step.children[0]);
  }

  redo() {
    const next = this.#undone.pop() ?? this.step.children.at(-1);
    if (!next) return;
    if (next.root !== this.step.root) this.#earlier.push(this.step);
    this.step = next;
  }

  /** Forgets the last move, which the rules don't allow. */
  strikeOut() {
    const { parent } = this.step;
    if (!parent) return;
    parent.children = parent.children.filter((child) => child !== this.step);
    this.step = parent;
  }
}
