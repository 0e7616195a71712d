// Plays the exercises that practice_page.cpp writes. A point is an index into the board's window.

/**
 * @typedef {"black" | "white"} Color
 * @typedef {{at: number, takes?: number[], threat?: boolean}} Step
 * @typedef {{move: Step, reply?: Step, next?: Turn, is: "right" | "wrong" | "delays",
 *            result: string}} Attempt
 * @typedef {{illegal: number[], attempts: Attempt[]}} Turn
 * @typedef {{columns: number, origin: [number, number], names: string[], black: number[],
 *            white: number[], marked: number[], student: Color, turn: Turn}} Exercise
 * @typedef {{color: Color, number?: number, marked?: boolean}} Stone
 */

const PASS = -1;
const CELL = 100;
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

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function addShape(parent, name, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, String(value));
  return parent.appendChild(shape);
}

/** Shows stones on the drawn grid, under a button for each point. */
class BoardView {
  /**
   * @param {HTMLElement} element
   * @param {Exercise} exercise
   * @param {(point: number) => void} onPlay
   */
  constructor(element, exercise, onPlay) {
    const svg = find(element, "svg", SVGSVGElement);
    const { width, height } = svg.viewBox.baseVal;
    element.style.width = `min(${(3 * width) / CELL}rem, ${(62 * width) / height}vh)`;
    this.exercise = exercise;
    this.layer = addShape(svg, "g", {});
    this.buttons = exercise.names.map((_, point) => {
      const button = element.appendChild(document.createElement("button"));
      const { x, y } = this.centre(point);
      button.style.left = `${(100 * (x - CELL / 2)) / width}%`;
      button.style.top = `${(100 * (y - CELL / 2)) / height}%`;
      button.style.width = `${(100 * CELL) / width}%`;
      button.style.height = `${(100 * CELL) / height}%`;
      button.tabIndex = point === 0 ? 0 : -1;
      button.addEventListener("click", () => onPlay(point));
      button.addEventListener("keydown", (event) => this.moveFocus(point, event));
      button.addEventListener("focus", () => {
        for (const other of this.buttons) other.tabIndex = other === button ? 0 : -1;
      });
      return button;
    });
  }

  /** @param {number} point */
  centre(point) {
    const { columns, origin } = this.exercise;
    return {
      x: (origin[0] + (point % columns)) * CELL,
      y: (origin[1] + Math.floor(point / columns)) * CELL,
    };
  }

  /**
   * @param {number} point
   * @param {KeyboardEvent} event
   */
  moveFocus(point, event) {
    const { columns } = this.exercise;
    const step = {
      ArrowLeft: point % columns === 0 ? 0 : -1,
      ArrowRight: point % columns === columns - 1 ? 0 : 1,
      ArrowUp: -columns,
      ArrowDown: columns,
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    this.buttons[point + step]?.focus();
  }

  /** @param {Map<number, Stone>} stones */
  show(stones) {
    this.layer.replaceChildren();
    for (const [point, { color, number, marked }] of stones) {
      const { x, y } = this.centre(point);
      addShape(this.layer, "circle", { class: color, cx: x, cy: y, r: 46 });
      if (marked) addShape(this.layer, "path", { class: color, d: `M${x} ${y - 27}l24 41h-48z` });
      if (number) addShape(this.layer, "text", { class: color, x, y: y + 20 }).append(`${number}`);
    }
    this.buttons.forEach((button, point) => {
      const content = stones.get(point)?.color ?? "empty";
      button.className = content;
      button.setAttribute("aria-label", `${this.exercise.names[point]} ${content}`);
    });
  }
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
    /** @type {Color} */
    this.opponent = exercise.student === "black" ? "white" : "black";
    /** @type {Attempt[]} */
    this.path = [];
    /** The timer that holds the last reply back, or 0. */
    this.waiting = 0;
    this.status = find(section, ".status", HTMLElement);
    this.view = new BoardView(find(section, ".board", HTMLElement), exercise, (point) =>
      this.play(point),
    );
    find(section, ".undo", HTMLElement).onclick = () => this.goTo(this.path.slice(0, -1));
    find(section, ".restart", HTMLElement).onclick = () => this.goTo([]);
    find(section, ".pass", HTMLElement).onclick = () => this.play(PASS);
    this.goTo([]);
  }

  stones() {
    const { black, white, marked, student } = this.exercise;
    /** @type {Map<number, Stone>} */
    const stones = new Map();
    for (const at of black) stones.set(at, { color: "black", marked: marked.includes(at) });
    for (const at of white) stones.set(at, { color: "white", marked: marked.includes(at) });
    const steps = this.path.flatMap(({ move, reply }) => (reply ? [move, reply] : [move]));
    if (this.waiting) steps.pop();
    steps.forEach(({ at, takes }, index) => {
      const color = index % 2 === 0 ? student : this.opponent;
      if (at !== PASS) stones.set(at, { color, number: index + 1 });
      for (const taken of takes ?? []) stones.delete(taken);
    });
    return stones;
  }

  /** @param {number} point */
  play(point) {
    const last = this.path.at(-1);
    const turn = last ? last.next : this.exercise.turn;
    if (!turn || this.waiting || this.stones().has(point)) return;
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
    const where = reply.at === PASS ? "elsewhere" : this.exercise.names[reply.at];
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
