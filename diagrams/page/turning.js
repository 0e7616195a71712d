// Shows a board from another side, so that a student learns the shape and not the place.

import { pointName } from "./board.js";

export const WAYS_TO_TURN = 8;

/**
 * The turned view, and the name that each of its points gets.
 * @param {import("./board.js").View} view
 * @param {number} way from 0, which changes nothing
 */
export function turnedView({ width, height, left, top, right, bottom }, way) {
  /** @type {(x: number, y: number) => number[]} */
  const image = (x, y) => {
    const mirrored = [way & 1 ? width - 1 - x : x, way & 2 ? height - 1 - y : y];
    return way & 4 ? mirrored.reverse() : mirrored;
  };
  const [[x0, y0], [x1, y1]] = [image(left, top), image(right, bottom)];
  const view = {
    width: way & 4 ? height : width,
    height: way & 4 ? width : height,
    left: Math.min(x0, x1),
    top: Math.min(y0, y1),
    right: Math.max(x0, x1),
    bottom: Math.max(y0, y1),
  };
  /** @type {Map<string, string>} */
  const names = new Map();
  for (let y = top; y <= bottom; ++y) {
    for (let x = left; x <= right; ++x) {
      const [across, down] = image(x, y);
      names.set(pointName(x, y, height), pointName(across, down, view.height));
    }
  }
  return { view, names };
}
