// Has the solver work out what is missing where the user stands.

/** @import {Request} from "./messages.js" */
/** @import {Solver} from "./solver.js" */
/** @import {Step, Study} from "./study.js" */
import { allStones, questionOf } from "./problem.js";
import { Progress } from "./progress.js";
import { say } from "./view.js";

/** The command's default, and how much longer "More time" makes it. */
const USUAL_SECONDS = 10;
const MORE_TIME = 4;

/** @param {Step} step */
const needsLongerSearch = ({ solution }) => solution?.reason === "time" || Boolean(solution?.doubts);

export class Search {
  #progress = new Progress();
  #pause = 0;
  /** @type {Step | undefined} The one that is being searched. */
  #step;
  /** @type {WeakMap<Step, number>} For each problem that was given more. */
  #seconds = new WeakMap();

  /**
   * @param {Solver} solver
   * @param {Study} study
   * @param {{wantsGrades: () => boolean, onPart: () => void, onEnd: () => void}} page
   */
  constructor(solver, study, page) {
    this.solver = solver;
    this.study = study;
    this.page = page;
  }

  get seconds() {
    return this.#seconds.get(this.study.step.root) ?? USUAL_SECONDS;
  }

  /** A search of the same position goes on. */
  follow(delay = 0) {
    const { step } = this.study;
    if (step === this.#step) return;
    this.#leave();
    const lacksGrades = !step.isGraded && step.solution?.outcome !== "unknown" && this.page.wantsGrades();
    if (step.isStopped || (step.isSearched && !lacksGrades) || allStones(step.problem).length === 0) return this.#offerMore();
    this.#progress.start(this.seconds);
    this.#pause = window.setTimeout(() => this.#explore(false), delay);
  }

  /** For other work of the solver's. `follow` goes on afterwards. */
  yield() {
    this.#leave();
    this.#progress.start(this.seconds);
  }

  stop() {
    this.study.step.isStopped = true;
    this.solver.stop();
  }

  more() {
    const { step } = this.study;
    const isLonger = !step.isStopped && (!step.isSearched || needsLongerSearch(step));
    if (!step.isStopped) this.#seconds.set(step.root, MORE_TIME * this.seconds);
    step.isStopped = false;
    this.#leave();
    this.#explore(isLonger);
  }

  #leave() {
    window.clearTimeout(this.#pause);
    this.solver.leave();
    this.#step = undefined;
  }

  #offerMore() {
    const { step } = this.study;
    const lacksGrades = step.isSearched && step.solution?.outcome !== "unknown" && !step.isGraded;
    const wantsGrades = this.page.wantsGrades();
    const remark = wantsGrades ? "Not every move is graded." : "Choose Play to see the value of each move.";
    this.#progress.end(step.isStopped || (lacksGrades && wantsGrades) || needsLongerSearch(step),
      step.isStopped ? "Stopped." : lacksGrades ? remark : "");
  }

  /** @param {boolean} longer */
  async #explore(longer) {
    const step = (this.#step = this.study.step);
    const grades = this.page.wantsGrades();
    /** @type {Request} */
    const request = { verb: "explore", ...questionOf(step.problem, this.seconds), line: step.line, longer, grades };
    let hasFailed = false;
    this.#progress.start(this.seconds);
    const isLatest = await this.solver.ask(request, (part) => {
      if (part.error) say("message", part.error);
      hasFailed ||= Boolean(part.error);
      if (part.error?.includes("can't play") && !step.stones) this.study.strikeOut();
      step.stones = part.stones ?? step.stones;
      step.isGraded = part.graded ?? step.isGraded;
      if (part.early && !step.isSearched) step.solution = part.early;
      if (part.solution) {
        if (longer) [step.grades, step.isGraded] = [new Map(), false];
        step.learn(part.solution);
      }
      if (part.grade) {
        step.grades.set(part.grade.move, part.grade);
        this.#progress.countMoves(step.grades.size, part.grade.left);
      }
      this.page.onPart();
    });
    if (!isLatest) return;
    this.#step = undefined;
    this.page.onEnd();
    const wantsOther = step !== this.study.step || (!hasFailed && !grades && this.page.wantsGrades());
    if (wantsOther) this.follow();
    else this.#offerMore();
  }
}
