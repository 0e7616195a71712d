/** @import {Part, Request} from "./messages.js" */

/** The worker, which answers one request at a time. */
export class Solver {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** That of the latest search. */
  #ticket = "";
  /** @type {Set<string>} Those of all requests that are not yet answered. */
  #tickets = new Set();

  /**
   * Stops any search for a position, and waits for its last part. Resolves when `onPart` has heard
   * the whole answer, with false if a later request took its place. None takes the place of a file
   * that is opened or saved.
   * @param {Request} request
   * @param {(part: Part) => void} onPart
   */
  async ask(request, onPart, bytes = new Uint8Array()) {
    this.leave();
    const ticket = URL.createObjectURL(new Blob());
    const isSearch = request.verb === "explore";
    if (isSearch) this.#ticket = ticket;
    this.#tickets.add(ticket);
    const isWanted = () => !isSearch || ticket === this.#ticket;
    await (this.#queue = this.#queue.then(() => {
      if (!isWanted()) return;
      return this.#run({ request, bytes, ticket }, (part) => isWanted() && onPart(part));
    }));
    this.#tickets.delete(ticket);
    URL.revokeObjectURL(ticket);
    return isWanted();
  }

  /** The search for a position ends, and nobody hears of it. */
  leave() {
    URL.revokeObjectURL(this.#ticket);
    this.#ticket = "";
  }

  /** All work ends as if its time had run out. */
  stop() {
    for (const ticket of this.#tickets) URL.revokeObjectURL(ticket);
  }

  /**
   * @param {import("./messages.js").Job} job
   * @param {(part: Part) => void} onPart
   * @returns {Promise<void>}
   */
  #run(job, onPart) {
    const worker = (this.#worker ??= new Worker(new URL("worker.js", import.meta.url)));
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => (data ? onPart(data) : resolve());
      worker.onerror = (event) => {
        worker.terminate();
        this.#worker = undefined;
        onPart({ error: `The solver can't run here: ${event.message ?? "it didn't load"}` });
        resolve();
      };
      worker.postMessage(job);
    });
  }
}
