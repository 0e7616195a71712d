// The state of a tab. The address, the storage and the view all follow from its Study.

/** @import {Grade, Position, Problem, Solution, Stones} from "./messages.js" */
import { opponent } from "./problem.js";

/** @typedef {{collection: Collection, index: number, move?: number}} Origin `move` is that of a game. */

const LONGEST_HISTORY = 200;

/** The problems that were opened together, and where the user has left each. */
export class Collection {
  /** @type {Map<number, Step>} */
  visited = new Map();

  /** @param {Position[]} positions */
  constructor(positions, id = `${Date.now()} ${Math.random()}`) {
    this.positions = positions;
    this.id = id;
  }
}

/** A position that was reached by trying moves, with what the solver has said of it. */
export class Step {
  /** @type {Step[]} */
  children = [];
  /** @type {Step | undefined} */
  parent;
  move = "";
  /** @type {Stones | undefined} */
  stones;
  /** @type {Solution | undefined} */
  solution;
  /** False while the solution is only the first look. */
  isSearched = false;
  /** @type {Map<string, Grade>} */
  grades = new Map();
  isGraded = false;
  /** The user stopped the search, so it doesn't start again by itself. */
  isStopped = false;

  /**
   * @param {Problem} problem
   * @param {Origin} [origin]
   */
  constructor(problem, origin) {
    this.problem = problem;
    this.origin = origin;
    this.toPlay = problem.toPlay;
  }

  /**
   * A position that is solved on its own may prove the grade of the move before wrong, as it may
   * get a wider frame.
   * @param {Solution} solution
   */
  learn(solution) {
    this.solution = solution;
    this.isSearched = true;
    const outcome = this.grade?.outcome ?? solution.outcome;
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
   * Of the move that has led here.
   * @returns {Grade | undefined}
   */
  get grade() {
    return this.parent?.grades.get(this.move);
  }

  /**
   * The main line or the guessed one. A side that has lost has none, and goes on with the winner's.
   * @returns {string[]}
   */
  get sequel() {
    const own = this.solution?.likely?.line ?? this.solution?.line ?? [];
    if (own.length > 0 || !this.parent || this.solution?.outcome === "unknown") return own;
    const [first, ...rest] = this.parent.solution?.outcome === "unknown" ? [] : this.parent.sequel;
    return first === this.move ? rest : (this.grade?.line.slice(1) ?? []);
  }

  /**
   * Those of the last position that the solver has worked out.
   * @returns {Stones}
   */
  get shownStones() {
    return this.stones ?? this.parent?.shownStones ?? this.problem;
  }

  /** The targets that the user or the file has chosen, with the rest of their groups once known. */
  get chosenTargets() {
    const given = [...this.problem.marked, ...this.problem.targets];
    return given.length > 0 ? (this.solution?.target ?? given) : [];
  }

  /**
   * @param {string[]} moves
   * @returns {Step}
   */
  after([move, ...rest]) {
    if (move === undefined) return this;
    let child = this.children.find((tried) => tried.move === move);
    if (!child) {
      child = Object.assign(new Step(this.problem, this.origin), { parent: this, move, toPlay: opponent(this.toPlay) });
      this.children.push(child);
    }
    return child.after(rest);
  }

  /**
   * This one and all that were tried from it, each before its children.
   * @returns {Step[]}
   */
  descendants() {
    return [this, ...this.children.flatMap((child) => child.descendants())];
  }
}

/** Where the user stands. Undo takes a move back, or else the last change of the problem. */
export class Study {
  #step;

  /**
   * @param {Step} step
   * @param {Step[]} earlier
   * @param {Step[]} undone
   */
  constructor(step, earlier = [], undone = []) {
    this.#step = step;
    this.earlier = earlier;
    this.undone = undone;
    this.#standAt(step);
  }

  get step() {
    return this.#step;
  }

  /** @param {Step} step */
  #standAt(step) {
    this.#step = step;
    step.origin?.collection.visited.set(step.origin.index, step);
  }

  /** @param {Step} step of this problem or of another */
  goTo(step) {
    if (step.root !== this.step.root) this.earlier = [...this.earlier.slice(1 - LONGEST_HISTORY), this.step];
    this.undone = [];
    this.#standAt(step);
  }

  get canUndo() {
    return Boolean(this.step.parent ?? this.earlier[0]);
  }

  undo() {
    const before = this.step.parent ?? this.earlier.pop();
    if (!before) return;
    this.undone.push(this.step);
    this.#standAt(before);
  }

  get canRedo() {
    return Boolean(this.undone[0] ?? this.step.children[0]);
  }

  redo() {
    const next = this.undone.pop() ?? this.step.children.at(-1);
    if (!next) return;
    if (next.root !== this.step.root) this.earlier.push(this.step);
    this.#standAt(next);
  }

  /** Forgets the last move, which the rules don't allow. */
  strikeOut() {
    const { parent } = this.step;
    if (!parent) return;
    parent.children = parent.children.filter((child) => child !== this.step);
    this.#standAt(parent);
  }
}
