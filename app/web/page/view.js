// Writes the state into the page. All text goes in as text, never as markup.

/** @import {Spot, View} from "./board.js" */
/** @import {Player} from "./messages.js" */
/** @import {Collection, Origin, Step, Study} from "./study.js" */
import { BoardView, pointName } from "./board.js";
import { allStones, moveName, opponent, playerName, pointAt } from "./problem.js";
import { boardSpots, figureSpots, signOf, viewOf } from "./spots.js";

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function field(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no #${id}`);
  return found;
}

/** @param {string} id */
export const element = (id) => field(id, HTMLElement);

/**
 * Screen readers would repeat a text that is set again.
 * @param {string} id
 */
export function say(id, text = "") {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function create(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {Player} player */
const stoneSign = (player) => (player === "B" ? "●" : "○");

/** A board whose view may change under the keyboard's focus. */
class CroppedBoard {
  /** @type {BoardView | undefined} */
  #board;
  #view = "";

  /**
   * @param {HTMLElement} holder
   * @param {(point: string) => void} onChoose
   */
  constructor(holder, onChoose) {
    this.holder = holder;
    this.onChoose = onChoose;
  }

  /**
   * @param {View} view
   * @param {Map<string, Spot>} spots
   */
  show(view, spots) {
    if (!this.#board || JSON.stringify(view) !== this.#view) {
      const focused = [...(this.#board?.points ?? [])].find(([, { button }]) => button === document.activeElement);
      /** @type {Map<string, string>} */
      const points = new Map();
      for (let y = view.top; y <= view.bottom; ++y) {
        for (let x = view.left; x <= view.right; ++x) {
          points.set(pointName(x, y, view.height), pointAt(x, y));
        }
      }
      this.#board = new BoardView(this.holder, view, (name) => this.onChoose(points.get(name) ?? ""));
      this.#view = JSON.stringify(view);
      if (focused) this.#board.focus(focused[0]);
    }
    this.#board.show(spots);
  }
}

export class PageView {
  #board;
  #figure = new CroppedBoard(element("figure"), () => {});
  #onStep;
  /** @type {Map<string, {step: Step, text: string}>} */
  #lists = new Map();
  /** @type {Collection | undefined} */
  #listed;
  /** @type {Origin | undefined} */
  #origin;

  /**
   * @param {(point: string) => void} onPoint
   * @param {(step: Step) => void} onStep
   */
  constructor(onPoint, onStep) {
    this.#board = new CroppedBoard(element("board"), onPoint);
    this.#onStep = onStep;
  }

  /**
   * @param {Study} study
   * @param {string} tool
   */
  show({ step, canUndo, canRedo }, tool) {
    const { problem, solution, root } = step;
    const frame = [root.solution, solution].flatMap((known) => known?.region ?? []);
    const shown = [...allStones(problem), ...step.line, ...frame, ...step.sequel];
    const view = field("whole", HTMLInputElement).checked
      ? viewOf(problem, [], 0, Math.max(problem.width, problem.height))
      : tool === "play"
        ? viewOf(problem, shown, 1, 5)
        : viewOf(problem, allStones(step.shownStones), 2, 9);
    this.#board.show(view, boardSpots(step, tool));
    field("undo", HTMLButtonElement).disabled = !canUndo;
    field("redo", HTMLButtonElement).disabled = !canRedo;
    const pass = step.grades.get("pass");
    say("pass", pass ? `Pass ${signOf(pass)}` : "Pass");
    element("pass").title = pass?.result ?? "";

    this.#showOrigin(step.origin);
    showVerdict(step);
    showLegend(step);
    showStake(step);
    this.#showLine(step);
    this.#fill("tree", step, [this.#branch(root, step)]);
  }

  focusBoard() {
    element("board").querySelector('button[tabindex="0"]')?.closest("button")?.focus({ preventScroll: true });
  }

  /** @param {Origin} [origin] */
  #showOrigin(origin) {
    const positions = origin?.collection.positions ?? [];
    const list = field("problems", HTMLSelectElement);
    if (origin?.collection !== this.#listed) {
      this.#listed = origin?.collection;
      list.replaceChildren();
      positions.forEach(({ name }, index) => list.add(new Option(name ? `${index + 1}. ${name}` : `Problem ${index + 1}`)));
    }
    const game = origin && positions[origin.index].game;
    element("collection").hidden = positions.length < 2;
    element("game").hidden = !game;
    // The user may be choosing or typing.
    if (origin === this.#origin) return;
    this.#origin = origin;
    list.selectedIndex = origin?.index ?? -1;
    Object.assign(field("move", HTMLInputElement), { value: origin?.move ?? 0, max: game?.moves ?? 0 });
    say("moves", `of ${game?.moves}`);
  }

  /**
   * Leaves buttons alone that stay as they are: one may be focused, or half clicked.
   * @param {string} id
   * @param {Step} step
   * @param {HTMLElement[]} items
   */
  #fill(id, step, items) {
    const list = element(id);
    const text = items.map((item) => item.textContent).join();
    const before = this.#lists.get(id);
    if (before?.step === step && before.text === text) return;
    this.#lists.set(id, { step, text });
    const hadFocus = list.contains(document.activeElement);
    list.replaceChildren(...items);
    const current = document.querySelector("#tree [aria-current]");
    if (hadFocus && current instanceof HTMLElement) current.focus({ preventScroll: true });
  }

  /** @param {Step} step */
  #showLine(step) {
    const { problem, solution, toPlay, sequel: line } = step;
    const isGuess = solution?.outcome === "unknown";
    const refutes = (step.grade?.merit ?? "best") !== "best";
    element("sequel").hidden = line.length === 0;
    say("line-heading", isGuess ? "A guessed line, not proved" : refutes ? "Refutation" : "Main line");
    for (const id of ["line", "figure"]) element(id).classList.toggle("guess", isGuess);
    const buttons = line.map((move, index) => {
      const sign = stoneSign(index % 2 === 0 ? toPlay : opponent(toPlay));
      const button = create("button", `${index + 1} ${sign} ${moveName(move, problem)}`);
      button.onclick = () => this.#onStep(step.after(line.slice(0, index + 1)));
      return button;
    });
    this.#fill("line", step, buttons);
    if (line.length === 0) return;
    this.#figure.show(viewOf(problem, [...(solution?.region ?? []), ...line], 1), figureSpots(step));
  }

  /**
   * The moves from `first` on stand in a row, until they part.
   * @param {Step} first
   * @param {Step} current
   * @returns {HTMLElement}
   */
  #branch(first, current) {
    const row = create(first.parent ? "li" : "div");
    for (let step = first; ; step = step.children[0]) {
      const { grade } = step;
      const move = `${stoneSign(opponent(step.toPlay))} ${moveName(step.move, step.problem)}`;
      const button = create("button", step.parent ? move : "Start", grade ? ` ${signOf(grade)}` : "");
      if (step === current) button.setAttribute("aria-current", "step");
      button.onclick = () => this.#onStep(step);
      row.append(button);
      if (step.children.length > 1) {
        row.append(create("ul", ...step.children.map((child) => this.#branch(child, current))));
      }
      if (step.children.length !== 1) return row;
    }
  }
}

/** @param {Step} step */
function showVerdict({ problem, solution, parent, move, grade, toPlay }) {
  const isAnswer = parent?.isSearched && parent.solution?.outcome !== "unknown" && parent.solution?.best.includes(move);
  const merit = grade?.merit ?? (isAnswer ? "best" : undefined);
  const judgement = merit && { best: ", which is right", lesser: ": not the best", fails: ", which fails" }[merit];
  const deed = move === "pass" ? "passed" : `played ${moveName(move, problem)}`;
  say("played", parent && `${playerName(opponent(toPlay))} ${deed}${judgement ?? ""}.`);

  const isEmpty = allStones(problem).length === 0;
  say("verdict", solution?.verdict ?? (isEmpty ? "Place stones, paste a problem, or drop a file here." : "…"));
  const isProved = solution && solution.outcome !== "unknown";
  element("verdict").className = isProved ? "proved" : solution?.unproved_move ? "guess" : "";
}

/** @param {Step} step */
function showLegend({ solution, grades }) {
  /** @type {Map<string, string[]>} */
  const signs = new Map();
  for (const merit of ["best", "lesser", "fails"]) {
    for (const grade of grades.values()) {
      if (grade.merit === merit) signs.set(grade.result, [signOf(grade), merit]);
    }
  }
  if (solution?.unproved_move) signs.set("a guess", ["?", ""]);
  if (solution?.refuted) signs.set("proved to fail", ["✗", "fails"]);
  if (solution?.region) signs.set("at stake", ["△", ""]).set("frame", ["\u00a0", "region"]);
  if (solution?.fence?.length) signs.set("its open border", ["\u00a0", "fence"]);
  const items = [...signs].map(([meaning, [sign, kind]]) => {
    const item = create("li", create("b", sign), meaning);
    item.className = kind;
    return item;
  });
  element("legend").replaceChildren(...items);
}

/** @param {Step} step */
function showStake({ problem, solution, toPlay }) {
  say("reading", solution?.reading && `${solution.reading}.`);
  say("premises", solution?.premises);
  say("about", [problem.name, problem.comment].filter(Boolean).join("\n"));
  say("player", `${stoneSign(problem.toPlay)} ${playerName(problem.toPlay)} first`);
  element("board").setAttribute("aria-label", `${playerName(toPlay)} to play`);
  field("goal", HTMLSelectElement).value = problem.goal;
  element("untarget").hidden = problem.marked.length + problem.targets.length === 0;
}
