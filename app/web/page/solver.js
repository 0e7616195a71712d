/** @import {Part, Request} from "./messages.js" */

/** The worker, which answers one request at a time. */
export class Solver {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #ticket = "";

  /**
   * Stops the search for the request before, and waits for its last part. Resolves when `onPart`
   * has heard the whole answer, with false if a later request took its place.
   * @param {Request} request
   * @param {(part: Part) => void} onPart
   */
  async ask(request, onPart, bytes = new Uint8Array()) {
    this.stop();
    const ticket = (this.#ticket = URL.createObjectURL(new Blob()));
    const isLatest = () => ticket === this.#ticket;
    await (this.#queue = this.#queue.then(() => {
      if (!isLatest()) return;
      return this.#run({ request, bytes, ticket }, (part) => isLatest() && onPart(part));
    }));
    return isLatest();
  }

  /** The search ends as if its time had run out. */
  stop() {
    URL.revokeObjectURL(this.#ticket);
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
