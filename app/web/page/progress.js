import { element, field, say } from "./view.js";

/** A quicker search is over before its bar would be seen. */
const QUIET_MS = 300;
/** As in page_solver.cpp. */
const SLOWNESS = 3;

/** The bar and the buttons of a search. */
export class Progress {
  #bar = field("progress", HTMLProgressElement);
  #timer = 0;
  /** @type {{done: number, all: number} | undefined} */
  #moves;

  /** @param {number} seconds the command's */
  start(seconds) {
    window.clearInterval(this.#timer);
    this.#moves = undefined;
    if (!element("search").contains(document.activeElement)) element("search").hidden = true;
    element("answer").setAttribute("aria-busy", "true");
    const began = performance.now();
    const limit = SLOWNESS * seconds;
    this.#timer = window.setInterval(() => {
      const spent = Math.min(limit, (performance.now() - began) / 1000);
      const moves = this.#moves;
      this.#bar.value = moves ? moves.done / moves.all : spent / limit;
      say("activity", moves ? `${moves.done} of ${moves.all} moves graded` : `Reading: ${Math.floor(spent)} of ${limit} s`);
      for (const id of ["search", "progress", "stop", "more"]) element(id).hidden = false;
    }, QUIET_MS);
  }

  /**
   * @param {number} done
   * @param {number} left
   */
  countMoves(done, left) {
    this.#moves = { done, all: done + left };
  }

  /** @param {boolean} offersMore */
  end(offersMore, remark = "") {
    window.clearInterval(this.#timer);
    this.#moves = undefined;
    element("answer").setAttribute("aria-busy", "false");
    const hadFocus = element("search").contains(document.activeElement);
    element("progress").hidden = element("stop").hidden = true;
    element("more").hidden = !offersMore;
    element("search").hidden = !offersMore && !remark;
    if (hadFocus) element(offersMore ? "more" : "verdict").focus({ preventScroll: true });
    say("activity", remark);
  }
}
