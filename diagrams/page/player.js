// Plays one of the exercises that practice_page.cpp writes.

import { BoardView } from "./board.js";
import { tr } from "./phrases.js";
import { turnedView } from "./turning.js";

/**
 * @typedef {import("./board.js").Spot} Spot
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
   * @param {number} way in which the board is turned
   * @param {(event: "help" | "mistake" | "solved", hadHelp: boolean) => void} onEvent
   */
  constructor(section, exercise, way, onEvent) {
    this.exercise = exercise;
    this.onEvent = onEvent;
    /** @type {import("./board.js").Color} */
    this.opponent = exercise.student === "black" ? "white" : "black";
    this.opponentName = tr(this.opponent === "black" ? "Black" : "White");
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
    this.holder = find(section, ".board", HTMLElement);
    this.board = this.turnedBoard(way);
    this.nextButton = button("next-defence", () => {
      this.holder.querySelector('button[tabindex="0"]')?.closest("button")?.focus({ preventScroll: true });
      this.tryNextDefence();
    });
    this.hintButton = button("hint", () => this.hint());
    button("undo", () => this.waiting || this.goTo(this.path.slice(0, -1)));
    button("pass", () => this.play(PASS));
    button("restart", () => {
      this.met.clear();
      this.goTo([]);
    });
    const answer = section.querySelector("details");
    if (answer) {
      answer.open = false;
      answer.ontoggle = () => {
        if (!answer.open) return;
        this.tell("help");
        // The figures are not turned.
        this.board = this.turnedBoard(0);
        this.goTo(this.path);
      };
    }
    this.goTo([]);
  }

  /**
   * @param {number} way
   * @returns {{view: BoardView, names: Map<string, string>}} with the name that each point is shown by
   */
  turnedBoard(way) {
    const { view, names } = turnedView(this.exercise.view, way);
    const points = new Map([...names].map(([point, name]) => [name, point]));
    return { view: new BoardView(this.holder, view, (name) => this.play(points.get(name) ?? "")), names };
  }

  /** @param {string} point */
  nameOf(point) {
    return this.board.names.get(point) ?? point;
  }

  draw(spots = this.spots()) {
    this.board.view.show(new Map([...spots].map(([point, spot]) => [this.nameOf(point), spot])));
  }

  /** @param {"help" | "mistake" | "solved"} event */
  tell(event) {
    this.hadHelp ||= event !== "solved";
    this.onEvent(event, this.hadHelp);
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

  /**
   * @param {string} point
   * @returns {void}
   */
  play(point) {
    if (this.waiting) return;
    const turn = this.turn();
    if (!turn) return this.goOn(point);
    if (this.spots().get(point)?.stone) return;
    const attempt = attemptAt(turn, point);
    if (turn.illegal.includes(point)) {
      this.say(tr("The rules don't allow that move."));
    } else if (!attempt) {
      const why = this.exercise.onTrust ? "The book doesn't give that move." : "This page can't judge that move.";
      this.say(`${tr(why)} ${tr("Try another.")}`);
    } else if (attempt.is === "aside") {
      this.say(`${tr("Not yet.")} ${attempt.result}`);
    } else {
      this.answer(this.path, attempt);
    }
  }

  /**
   * After a wrong move, a tap takes that back and is played in its place.
   * @param {string} point
   */
  goOn(point) {
    const last = this.path.at(-1)?.attempt;
    if (last?.is !== "wrong") return this.tryNextDefence();
    this.goTo(this.path.slice(0, -1));
    if (point !== last.at) this.play(point);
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
    this.nextButton.disabled = true;
    this.draw();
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
    this.draw();
    this.nextButton.disabled = true;
    this.hintButton.disabled = !this.turn();
    const last = path.at(-1);
    if (!last) this.say(tr("Your move."));
    else if (this.turn()) this.say(`${this.describe(last.reply)}${tr("Your move.")}`);
    else this.conclude(last);
  }

  /** @param {Exchange} last */
  conclude({ attempt, reply }) {
    const verdict = `${attempt.is === "wrong" ? "Wrong" : "Right"}${this.exercise.onTrust ? ", says the book" : ""}.`;
    const story = `${tr(verdict)} ${this.describe(reply)}${attempt.result}`.trim();
    if (attempt.is === "wrong") {
      this.say(`✗ ${story}`, "wrong");
      return this.tell("mistake");
    }
    const branch = this.openBranch();
    for (const exchange of this.path.slice(Math.max(branch, 0))) {
      if (exchange.reply) this.met.add(exchange.reply);
    }
    if (branch < 0) {
      this.say(`✓ ${story}`, "right");
      return this.tell("solved");
    }
    this.say(`✓ ${story} ${tr("But {0} has another try.", this.opponentName)}`, "right");
    this.nextButton.disabled = false;
  }

  /** The first hint shows a few points, of which one is right, and the second shows that one. */
  hint() {
    const turn = this.turn();
    if (!turn || this.waiting) return;
    this.tell("help");
    if (turn.hints.length === 0) return this.say(tr("Is any move here of use?"));
    const points = (this.hints++ === 0 ? turn.hints : turn.hints.slice(0, 1));
    const spots = this.spots();
    for (const point of points) spots.set(point, { ...spots.get(point), classes: "hinted" });
    this.draw(spots);
    const names = points.map((point) => this.nameOf(point)).sort();
    this.say(tr("Think about {0}.", names.reduce((list, name) => tr("{0} or {1}", list, name))));
  }

  /** @param {Reply} [reply] */
  describe(reply) {
    if (!reply) return "";
    const deed = reply.at === PASS ? "{0} plays elsewhere." : reply.threat ? "{0} plays {1} after a ko threat." : "{0} plays {1}.";
    return `${tr(deed, this.opponentName, this.nameOf(reply.at))} `;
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
