// The address holds the position and the question. It stands after the #, which a browser sends to
// no server.

import { sgfOf } from "./problem.js";

/** WebKit refuses more than a hundred changes in half a minute. */
const PAUSE_MS = 350;
/** More changes than fit between the start of a reload and its end. */
const MOST_REPLACED = 8;

/** @param {import("./study.js").Step} step */
export function linkTo({ problem, line }) {
  const { targets, goal, anyTarget } = problem;
  const fields = { sgf: sgfOf(problem), target: targets.join(" "), goal, any: anyTarget ? "1" : "", play: line.join(" ") };
  return `#${new URLSearchParams(Object.entries(fields).filter(([, value]) => value))}`;
}

/**
 * Undefined for any other text.
 * @param {string} link whole, or from its # on
 */
export function readLink(link) {
  const fields = new URLSearchParams(link.trim().match(/^[^\s#(]*#(.*)$/)?.[1]);
  /** @param {string} name */
  const list = (name) => fields.get(name)?.match(/[^ ,]+/g) ?? [];
  const sgf = fields.get("sgf");
  const question = { targets: list("target"), goal: fields.get("goal") ?? "", anyTarget: fields.has("any") || undefined };
  return sgf === null ? undefined : { sgf, question, play: list("play") };
}

export class Address {
  #wanted = "";
  #timer = 0;

  /**
   * @param {() => void} onChange
   * @param {string[]} replaced the last addresses that the page has written over
   */
  constructor(onChange, replaced) {
    this.onChange = onChange;
    this.replaced = replaced;
  }

  /** A reload brings back the address at which it began, without its `history.state`. That is no link. */
  isBroughtBack() {
    const [visit] = performance.getEntriesByType("navigation");
    return this.replaced.includes(location.hash) && visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  }

  /** @param {import("./study.js").Step} step */
  follow(step) {
    this.#wanted = linkTo(step);
    if (!this.#timer) this.#write();
  }

  /** For a link that the user has just opened. */
  hold() {
    this.#wanted = "";
  }

  #write() {
    this.#timer = 0;
    if (!this.#wanted || this.#wanted === location.hash) return;
    this.replaced = [...this.replaced, location.hash].slice(-MOST_REPLACED);
    history.replaceState(null, "", this.#wanted);
    this.#timer = window.setTimeout(() => this.#write(), PAUSE_MS);
    this.onChange();
  }
}
