// A Go board for web pages: it draws a position and reports the points that are chosen. It knows no
// rules. A point is its name, such as "A19". board.css goes with it.

/**
 * @typedef {"black" | "white"} Color
 * @typedef {"triangle" | "square" | "circle" | "cross"} Mark
 */

/**
 * The board's size, and the lines that are shown, counted from 0 at the top left with both ends
 * included.
 * @typedef {{width: number, height: number, left: number, top: number, right: number,
 *            bottom: number}} View
 */

/**
 * What a point shows. `classes` are for the page's style, and `note` is for its tooltip and for
 * screen readers.
 * @typedef {{stone?: Color, mark?: Mark, label?: string, classes?: string, note?: string}} Spot
 */

const COLUMN_LETTERS = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
const CELL = 100;
/** In cells: the room before the first line, which holds the coordinates, and after the last. */
const MARGIN = { before: 1.25, after: 0.55 };
/** @type {Record<Mark, string>} */
const MARK_PATHS = {
  triangle: "M0 -27l24 41h-48z",
  square: "M-20 -20h40v40h-40z",
  circle: "M0 -24a24 24 0 0 0 0 48a24 24 0 0 0 0 -48",
  cross: "M-17 -17l34 34m0 -34l-34 34",
};

/** @param {number} x */
function columnName(x) {
  const count = COLUMN_LETTERS.length;
  return (COLUMN_LETTERS[Math.floor(x / count) - 1] ?? "") + COLUMN_LETTERS[x % count];
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} height the board's
 */
export function pointName(x, y, height) {
  return `${columnName(x)}${height - y}`;
}

/**
 * @param {number} first
 * @param {number} last
 */
function linesBetween(first, last) {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/**
 * @param {number} x
 * @param {number} y
 * @param {View} view
 */
function isStarPoint(x, y, { width, height }) {
  const smaller = Math.min(width, height);
  /** @type {(line: number, size: number) => boolean} */
  const isStarLine = (line, size) =>
    Math.min(line, size - 1 - line) === (size >= 12 ? 3 : 2) ||
    (smaller >= 15 && 2 * line === size - 1);
  if (smaller >= 5 && 2 * x === width - 1 && 2 * y === height - 1) return true;
  return smaller >= 8 && isStarLine(x, width) && isStarLine(y, height);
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

/**
 * A line that the view cuts runs on for half a cell.
 * @param {Element} svg
 * @param {View} view
 */
function drawGrid(svg, view) {
  const { width, height, left, top, right, bottom } = view;
  const [x0, x1] = [Math.max(left - 0.5, 0) * CELL, Math.min(right + 0.5, width - 1) * CELL];
  const [y0, y1] = [Math.max(top - 0.5, 0) * CELL, Math.min(bottom + 0.5, height - 1) * CELL];
  for (const x of linesBetween(left, right)) {
    const kind = x === 0 || x === width - 1 ? "edge" : "line";
    addShape(svg, "path", { class: kind, d: `M${x * CELL} ${y0}V${y1}` });
    const place = { x: x * CELL, y: (top - 0.9) * CELL };
    addShape(svg, "text", { class: "coordinate", ...place }).append(columnName(x));
  }
  for (const y of linesBetween(top, bottom)) {
    const kind = y === 0 || y === height - 1 ? "edge" : "line";
    addShape(svg, "path", { class: kind, d: `M${x0} ${y * CELL}H${x1}` });
    const place = { x: (left - 0.9) * CELL, y: y * CELL };
    addShape(svg, "text", { class: "coordinate", ...place }).append(`${height - y}`);
    for (const x of linesBetween(left, right)) {
      if (isStarPoint(x, y, view)) addShape(svg, "circle", { cx: x * CELL, cy: y * CELL, r: 11 });
    }
  }
}

/**
 * @param {Element} group centred on the point
 * @param {Spot} spot
 */
function drawSpot(group, { stone, mark, label, classes }) {
  group.setAttribute("class", `spot ${stone ?? "empty"} ${classes ?? ""}`);
  group.replaceChildren();
  if (classes) addShape(group, "rect", { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL });
  if (stone) addShape(group, "circle", { r: 46 });
  else if (mark || label) addShape(group, "circle", { r: 38 });
  if (mark) addShape(group, "path", { d: MARK_PATHS[mark] });
  if (label) {
    addShape(group, "text", { "font-size": Math.min(56, 120 / label.length) }).append(label);
  }
}

/** Shows a position under a button for each point. Tab reaches one of them, and arrows the rest. */
export class BoardView {
  /**
   * Fills `element`, whose width is for the page to set. The style properties --columns and --rows
   * give its size in cells. To change the view, make a new BoardView on the same element.
   * @param {HTMLElement} element
   * @param {View} view
   * @param {(point: string, event: MouseEvent) => void} onChoose for a click, a tap, Enter or Space
   */
  constructor(element, view, onChoose) {
    const columns = view.right - view.left + MARGIN.before + MARGIN.after;
    const rows = view.bottom - view.top + MARGIN.before + MARGIN.after;
    const [left, top] = [view.left - MARGIN.before, view.top - MARGIN.before];
    element.replaceChildren();
    element.classList.add("board");
    element.style.setProperty("--columns", `${columns}`);
    element.style.setProperty("--rows", `${rows}`);
    const viewBox = [left, top, columns, rows].map((cells) => cells * CELL).join(" ");
    const svg = addShape(element, "svg", { viewBox, "aria-hidden": "true" });
    drawGrid(svg, view);

    /** @type {Map<string, {group: Element, button: HTMLButtonElement}>} */
    this.points = new Map();
    for (const y of linesBetween(view.top, view.bottom)) {
      for (const x of linesBetween(view.left, view.right)) {
        const point = pointName(x, y, view.height);
        const group = addShape(svg, "g", { transform: `translate(${x * CELL} ${y * CELL})` });
        const button = element.appendChild(document.createElement("button"));
        button.type = "button";
        button.style.left = `${(100 * (x - 0.5 - left)) / columns}%`;
        button.style.top = `${(100 * (y - 0.5 - top)) / rows}%`;
        button.tabIndex = this.points.size === 0 ? 0 : -1;
        button.onclick = (event) => onChoose(point, event);
        button.onkeydown = (event) => this.moveFocus(x, y, view.height, event);
        button.onfocus = () => {
          for (const other of this.points.values()) other.button.tabIndex = -1;
          button.tabIndex = 0;
        };
        this.points.set(point, { group, button });
      }
    }
    this.show(new Map());
  }

  /**
   * Replaces all that is shown. Points outside the view are ignored.
   * @param {Map<string, Spot>} spots
   */
  show(spots) {
    for (const [point, { group, button }] of this.points) {
      const spot = spots.get(point) ?? {};
      drawSpot(group, spot);
      button.className = spot.stone ?? "empty";
      button.title = spot.note ?? "";
      button.setAttribute("aria-label", `${point} ${button.className} ${button.title}`.trim());
    }
  }

  /** @param {string} point */
  focus(point) {
    this.points.get(point)?.button.focus();
  }

  /**
   * @private
   * @param {number} x
   * @param {number} y
   * @param {number} height
   * @param {KeyboardEvent} event
   */
  moveFocus(x, y, height, event) {
    const step = {
      ArrowLeft: [-1, 0],
      ArrowRight: [1, 0],
      ArrowUp: [0, -1],
      ArrowDown: [0, 1],
    }[event.key];
    if (!step) return;
    event.preventDefault();
    this.focus(pointName(x + step[0], y + step[1], height));
  }
}
