// The address holds the position and the question. It stands after the #, which a browser sends to
// no server.

import { sgfOf } from "./problem.js";

/** WebKit refuses more than a hundred changes in half a minute. */
const PAUSE_MS = 350;
/** Marks an address that the page has written. */
const OWN = "own";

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

/** A reload may bring back an older address than the last one that was written, and that is no link. */
export function isOwnAndReloaded() {
  const [visit] = performance.getEntriesByType("navigation");
  return history.state === OWN && visit instanceof PerformanceNavigationTiming && visit.type === "reload";
}

export class Address {
  #wanted = "";
  #timer = 0;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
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
    history.replaceState(OWN, "", this.#wanted);
    this.#timer = window.setTimeout(() => this.#write(), PAUSE_MS);
    this.onChange();
  }
}
