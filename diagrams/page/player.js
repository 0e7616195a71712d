// Plays one of the exercises that practice_page.cpp writes.

import { BoardView } from "./board.js";

/**
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {import("./results.js").Result} Result
 * @typedef {{at: string, takes?: string[], threat?: boolean}} Step
 * @typedef {Step & {next?: Turn}} Reply
 * @typedef {Step & {is: "right" | "wrong" | "aside", result: string, replies: Reply[]}} Attempt
 * @typedef {{illegal: string[], elsewhere: string[], hints: string[], attempts: Attempt[]}} Turn
 * @typedef {{view: import("./board.js").View, spots: Record<string, Spot>,
 *            student: import("./board.js").Color, onTrust: boolean, turn: Turn}} Exercise
 * @typedef {{attempt: Attempt, reply?: Reply}} Exchange
 */

const PASS = "pass";
const REPLY_DELAY_MS = 350;

/**
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {Turn} turn
 * @param {string} point
 * @returns {Attempt | undefined}
 */
function attemptAt(turn, point) {
  const judged = turn.elsewhere.includes(point) ? PASS : point;
  const attempt = turn.attempts.find(({ at }) => at === judged);
  return attempt && { ...attempt, at: point };
}

/** One problem in play. All that is shown follows from the exchanges that have been played. */
export class Player {
  /**
   * @param {HTMLElement} section
   * @param {Exercise} exercise
   * @param {(result: Result) => void} onResult
   */
  constructor(section, exercise, onResult) {
    this.exercise = exercise;
    this.onResult = onResult;
    /** @type {import("./board.js").Color} */
    this.opponent = exercise.student === "black" ? "white" : "black";
    this.opponentName = this.opponent === "black" ? "Black" : "White";
    /** @type {Exchange[]} */
    this.path = [];
    /** @type {Set<Reply>} The defences that the student has met, in all their branches. */
    this.met = new Set();
    /** After a mistake, a hint or a look at the answer. */
    this.hadHelp = false;
    /** How many hints he has asked for at this turn. */
    this.hints = 0;
    /** The timer that holds the last reply back, or 0. */
    this.waiting = 0;

    /** @type {(name: string, action: () => void) => HTMLButtonElement} */
    const button = (name, onclick) =>
      Object.assign(find(section, `.${name}`, HTMLButtonElement), { onclick });
    this.status = find(section, ".status", HTMLElement);
    this.view = new BoardView(find(section, ".board", HTMLElement), exercise.view, (point) =>
      this.play(point),
    );
    this.nextButton = button("next-defence", () => this.tryNextDefence());
    this.hintButton = button("hint", () => this.hint());
    button("undo", () => this.goTo(this.path.slice(0, -1)));
    button("pass", () => this.play(PASS));
    button("restart", () => {
      this.met.clear();
      this.goTo([]);
    });
    section.querySelector("details")?.addEventListener("toggle", () => (this.hadHelp = true));
    this.goTo([]);
  }

  /** Undefined where the line has ended. */
  turn() {
    const last = this.path.at(-1);
    return last ? last.reply?.next : this.exercise.turn;
  }

  spots() {
    const spots = new Map(Object.entries(this.exercise.spots));
    const steps = this.path.flatMap(({ attempt, reply }) => (reply ? [attempt, reply] : [attempt]));
    if (this.waiting) steps.pop();
    steps.forEach(({ at, takes }, index) => {
      const stone = index % 2 === 0 ? this.exercise.student : this.opponent;
      if (at !== PASS) spots.set(at, { stone, label: `${index + 1}` });
      for (const taken of takes ?? []) spots.delete(taken);
    });
    return spots;
  }

  /** @param {string} point */
  play(point) {
    if (this.waiting) return;
    const turn = this.turn();
    if (!turn) return this.goOn();
    if (this.spots().get(point)?.stone) return;
    const attempt = attemptAt(turn, point);
    if (turn.illegal.includes(point)) {
      this.say("The rules don't allow that move.");
    } else if (!attempt) {
      const why = this.exercise.onTrust ? "The book doesn't give" : "This page can't judge";
      this.say(`${why} that move. Try another.`);
    } else if (attempt.is === "aside") {
      this.say(`Not yet. ${attempt.result}`);
    } else {
      this.answer(this.path, attempt);
    }
  }

  /** A tap after the end of a line does what the student would do next. */
  goOn() {
    if (this.path.at(-1)?.attempt.is === "wrong") this.goTo(this.path.slice(0, -1));
    else this.tryNextDefence();
  }

  /**
   * Plays the attempt, and after a moment the first reply that has not been met.
   * @param {Exchange[]} before
   * @param {Attempt} attempt
   */
  answer(before, attempt) {
    const reply = attempt.replies.find((one) => !this.met.has(one)) ?? attempt.replies.at(0);
    const path = [...before, { attempt, reply }];
    if (!reply) return this.goTo(path);
    this.path = path;
    this.waiting = window.setTimeout(() => this.goTo(path), REPLY_DELAY_MS);
    this.nextButton.hidden = true;
    this.view.show(this.spots());
    this.say("");
  }

  /** The last exchange of the line at which another defence is left, or -1. */
  openBranch() {
    return this.path.findLastIndex(({ attempt, reply }) =>
      attempt.replies.some((other) => other !== reply && !this.met.has(other)),
    );
  }

  tryNextDefence() {
    const branch = this.openBranch();
    if (branch >= 0) this.answer(this.path.slice(0, branch), this.path[branch].attempt);
  }

  /** @param {Exchange[]} path */
  goTo(path) {
    window.clearTimeout(this.waiting);
    this.waiting = 0;
    this.hints = 0;
    this.path = path;
    this.view.show(this.spots());
    this.nextButton.hidden = true;
    this.hintButton.disabled = !this.turn();
    const last = path.at(-1);
    if (!last) this.say("Your move.");
    else if (this.turn()) this.say(`${this.describe(last.reply)}Your move.`);
    else this.conclude(last);
  }

  /** @param {Exchange} last */
  conclude({ attempt, reply }) {
    const authority = this.exercise.onTrust ? ", says the book" : "";
    const story = `${authority}. ${this.describe(reply)}${attempt.result}`.trim();
    if (attempt.is === "wrong") {
      this.hadHelp = true;
      this.say(`✗ Wrong${story}`, "wrong");
      return this.onResult("tried");
    }
    const branch = this.openBranch();
    for (const exchange of this.path.slice(Math.max(branch, 0))) {
      if (exchange.reply) this.met.add(exchange.reply);
    }
    if (branch < 0) {
      this.say(`✓ Right${story}`, "right");
      return this.onResult(this.hadHelp ? "helped" : "solved");
    }
    this.say(`✓ Right${story} But ${this.opponentName} has another try.`, "right");
    this.nextButton.hidden = false;
  }

  /** The first hint shows a few points, of which one is right, and the second shows that one. */
  hint() {
    const turn = this.turn();
    if (!turn || this.waiting) return;
    this.hadHelp = true;
    if (turn.hints.length === 0) return this.say("Is any move here of use?");
    const points = (this.hints++ === 0 ? turn.hints : turn.hints.slice(0, 1)).slice().sort();
    const spots = this.spots();
    for (const point of points) spots.set(point, { ...spots.get(point), classes: "hinted" });
    this.view.show(spots);
    this.say(`Think about ${points.join(" or ")}.`);
  }

  /** @param {Reply} [reply] */
  describe(reply) {
    if (!reply) return "";
    const where = reply.at === PASS ? "elsewhere" : reply.at;
    return `${this.opponentName} plays ${where}${reply.threat ? " after a ko threat" : ""}. `;
  }

  /**
   * @param {string} text
   * @param {string} [verdict]
   */
  say(text, verdict = "") {
    this.status.textContent = text;
    this.status.className = `status ${verdict}`;
  }
}
