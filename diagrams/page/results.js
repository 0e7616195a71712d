// Remembers in the browser how each problem went. A result belongs to the position and not to the
// page, so it outlasts a new edition.

/** @typedef {"tried" | "helped" | "solved"} Result */

/** @type {Result[]} The worst first. */
const RESULTS = ["tried", "helped", "solved"];

export class Results {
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
    const stored = this.storage.getItem(`tsumego:${position}`);
    return RESULTS.find((result) => result === stored);
  }

  /**
   * Keeps the best.
   * @param {string} position
   * @param {Result} result
   */
  add(position, result) {
    const known = this.get(position);
    if (known && RESULTS.indexOf(known) >= RESULTS.indexOf(result)) return;
    this.storage.setItem(`tsumego:${position}`, result);
  }

  /** @param {string} position */
  forget(position) {
    this.storage.removeItem(`tsumego:${position}`);
  }
}
