// Plays the exercises that practice_page.cpp writes.

import { BoardView } from "./board.js";

/**
 * @typedef {import("./board.js").Spot} Spot
 * @typedef {{at: string, takes?: string[], threat?: boolean}} Step
 * @typedef {{move: Step, reply?: Step, next?: Turn, is: "right" | "wrong" | "delays",
 *            result: string}} Attempt
 * @typedef {{illegal: string[], attempts: Attempt[]}} Turn
 * @typedef {{view: import("./board.js").View, spots: Record<string, Spot>,
 *            student: "black" | "white", turn: Turn}} Exercise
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
function find(parent, selector, type) {
  const element = parent.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** One problem in play. Everything shown follows from the attempts made so far. */
class Player {
  /**
   * @param {HTMLElement} section
   * @param {Exercise} exercise
   * @param {() => void} onSolved
   */
  constructor(section, exercise, onSolved) {
    this.exercise = exercise;
    this.onSolved = onSolved;
    /** @type {"black" | "white"} */
    this.opponent = exercise.student === "black" ? "white" : "black";
    /** @type {Attempt[]} */
    this.path = [];
    /** The timer that holds the last reply back, or 0. */
    this.waiting = 0;
    this.status = find(section, ".status", HTMLElement);
    this.view = new BoardView(find(section, ".board", HTMLElement), exercise.view, (point) =>
      this.play(point),
    );
    find(section, ".undo", HTMLElement).onclick = () => this.goTo(this.path.slice(0, -1));
    find(section, ".restart", HTMLElement).onclick = () => this.goTo([]);
    find(section, ".pass", HTMLElement).onclick = () => this.play(PASS);
    this.goTo([]);
  }

  stones() {
    const { spots, student } = this.exercise;
    const stones = new Map(Object.entries(spots));
    const steps = this.path.flatMap(({ move, reply }) => (reply ? [move, reply] : [move]));
    if (this.waiting) steps.pop();
    steps.forEach(({ at, takes }, index) => {
      const color = index % 2 === 0 ? student : this.opponent;
      if (at !== PASS) stones.set(at, { stone: color, label: `${index + 1}` });
      for (const taken of takes ?? []) stones.delete(taken);
    });
    return stones;
  }

  /** @param {string} point */
  play(point) {
    const last = this.path.at(-1);
    const turn = last ? last.next : this.exercise.turn;
    if (!turn || this.waiting || this.stones().get(point)?.stone) return;
    const attempt = turn.attempts.find(({ move }) => move.at === point);
    if (!attempt) {
      const isIllegal = turn.illegal.includes(point);
      this.say(isIllegal ? "The rules don't allow that move." : "That point is outside the fight.");
    } else if (attempt.reply) {
      this.path.push(attempt);
      this.waiting = window.setTimeout(() => this.goTo(this.path), REPLY_DELAY_MS);
      this.view.show(this.stones());
      this.say("");
    } else {
      this.goTo([...this.path, attempt]);
    }
  }

  /** @param {Attempt[]} path */
  goTo(path) {
    window.clearTimeout(this.waiting);
    this.waiting = 0;
    this.path = path;
    this.view.show(this.stones());
    const last = path.at(-1);
    if (!last) {
      this.say("Your move.");
    } else if (last.next) {
      this.say(`${this.describeReply(last)}Your move.`);
    } else {
      const verdict = { right: "✓ Right.", wrong: "✗ Wrong.", delays: "Not yet." }[last.is];
      this.say(`${verdict} ${this.describeReply(last)}${last.result}`, last.is);
      if (last.is === "right") this.onSolved();
    }
  }

  /** @param {Attempt} attempt */
  describeReply({ reply }) {
    if (!reply) return "";
    const who = this.opponent === "black" ? "Black" : "White";
    const where = reply.at === PASS ? "elsewhere" : reply.at;
    return `${who} plays ${where}${reply.threat ? " after a ko threat" : ""}. `;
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

/** Shows one section at a time. The address names it, so that a teacher can link to a problem. */
function start() {
  const sections = [...document.querySelectorAll("section")];
  const titles = sections.map((section) => find(section, "h2", HTMLElement).textContent ?? "");
  const choice = find(document, "#choice", HTMLSelectElement);
  const previous = find(document, "#previous", HTMLButtonElement);
  const next = find(document, "#next", HTMLButtonElement);
  /** @type {Map<number, Player>} */
  const players = new Map();

  function show() {
    const asked = Number.parseInt(location.hash.slice(1), 10) - 1;
    const index = asked >= 0 && asked < sections.length ? asked : 0;
    sections.forEach((section, other) => (section.hidden = other !== index));
    choice.selectedIndex = index;
    previous.disabled = index === 0;
    next.disabled = index === sections.length - 1;
    const json = sections[index].querySelector("script")?.textContent;
    if (!json || players.has(index)) return;
    const tick = () => (choice.options[index].text = `✓ ${titles[index]}`);
    players.set(index, new Player(sections[index], JSON.parse(json), tick));
  }

  /** @param {number} index */
  const goTo = (index) => (location.hash = String(index + 1));
  for (const title of titles) choice.add(new Option(title));
  choice.onchange = () => goTo(choice.selectedIndex);
  previous.onclick = () => goTo(choice.selectedIndex - 1);
  next.onclick = () => goTo(choice.selectedIndex + 1);
  window.addEventListener("hashchange", show);
  find(document, "nav", HTMLElement).hidden = sections.length < 2;
  show();
}

start();
