// Remembers in the browser how each problem went. A result belongs to the position and not to the
// page, so it outlasts a new edition.

/** @typedef {"tried" | "helped" | "solved"} Result */

/** @type {Result[]} The worst first. */
const RESULTS = ["tried", "helped", "solved"];

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
/** A missed problem comes back after the first of these, and after the next each time it is solved. */
const INTERVALS = [10 * MINUTE, DAY, 3 * DAY, 7 * DAY, 21 * DAY];

/** @typedef {{version: 1, interval: number, due: number}} Repeat */

/** @type {(position: string) => string[]} Those of the result, and of the repeat. */
const keysOf = (position) => [`tsumego:${position}`, `tsumego-repeat:${position}`];

export class Results {
  /** @type {Map<string, string>} What `forget` has taken, while the page is open. */
  forgotten = new Map();

  constructor() {
    /** @type {Pick<Storage, "getItem" | "setItem" | "removeItem">} */
    this.storage = Results.openStorage();
  }

  /** A browser may deny storage to a page. The results then last while the page is open. */
  static openStorage() {
    try {
      localStorage.setItem("tsumego", "");
      return localStorage;
    } catch {
      /** @type {Map<string, string>} */
      const items = new Map();
      return {
        getItem: (/** @type {string} */ key) => items.get(key) ?? null,
        setItem: items.set.bind(items),
        removeItem: items.delete.bind(items),
      };
    }
  }

  /** @param {string} position */
  get(position) {
    const stored = this.storage.getItem(keysOf(position)[0]);
    return RESULTS.find((result) => result === stored);
  }

  /** @param {string} position */
  isDue(position) {
    return (this.#repeatOf(position)?.due ?? Infinity) <= Date.now();
  }

  /**
   * A wrong move, a hint or a look at the answer.
   * @param {string} position
   * @param {boolean} isMistake
   */
  miss(position, isMistake) {
    if (isMistake) this.#keepBest(position, "tried");
    this.#repeatAfter(position, 0);
  }

  /**
   * After a miss, a problem counts as solved alone only once it has come back.
   * @param {string} position
   * @param {boolean} hadHelp on this visit
   */
  solve(position, hadHelp) {
    const repeat = this.#repeatOf(position);
    const isDue = this.isDue(position);
    const isFresh = repeat ? isDue || repeat.interval > 0 : (this.get(position) ?? "solved") === "solved";
    if (hadHelp || !isFresh) {
      this.#keepBest(position, "helped");
      return this.#repeatAfter(position, 0);
    }
    this.#keepBest(position, "solved");
    if (repeat && isDue) this.#repeatAfter(position, repeat.interval + 1);
  }

  /** @param {string[]} positions */
  forget(positions) {
    for (const key of positions.flatMap(keysOf)) {
      const stored = this.storage.getItem(key);
      if (stored !== null) this.forgotten.set(key, stored);
      this.storage.removeItem(key);
    }
  }

  restore() {
    for (const [key, stored] of this.forgotten) this.storage.setItem(key, stored);
    this.forgotten.clear();
  }

  /**
   * @param {string} position
   * @returns {Repeat | null}
   */
  #repeatOf(position) {
    return JSON.parse(this.storage.getItem(keysOf(position)[1]) ?? "null");
  }

  /**
   * @param {string} position
   * @param {number} interval an index into INTERVALS. Past the last, the problem is learnt.
   */
  #repeatAfter(position, interval) {
    const key = keysOf(position)[1];
    if (interval === INTERVALS.length) return this.storage.removeItem(key);
    this.storage.setItem(key, JSON.stringify({ version: 1, interval, due: Date.now() + INTERVALS[interval] }));
  }

  /**
   * @param {string} position
   * @param {Result} result
   */
  #keepBest(position, result) {
    const known = this.get(position);
    if (known && RESULTS.indexOf(known) >= RESULTS.indexOf(result)) return;
    this.storage.setItem(keysOf(position)[0], result);
  }
}
