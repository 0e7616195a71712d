// Runs the solver. It posts each part of an answer, and then null.

importScripts("tsumego.js");

/** @type {import("./messages.js").Job} */
let job;

/** The names by which browsers know Windows' code pages. */
const LABELS = new Map([
  ["CP932", "shift_jis"],
  ["CP949", "euc-kr"],
]);

/** @param {Uint8Array} bytes */
const textOf = (bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);

/**
 * What the C++ of platform/ asks for.
 * @type {Record<string, (bytes: Uint8Array, word: string) => string | Uint8Array | null>}
 */
const host = {
  request: () => JSON.stringify(job.request),
  bytes: () => job.bytes,

  tell(part) {
    postMessage(JSON.parse(textOf(part)));
    return null;
  },

  // A busy worker hears no message, and shared memory needs special headers. But it can see that
  // the page has revoked a blob's address, which involves no network.
  wanted() {
    const request = new XMLHttpRequest();
    request.open("GET", job.ticket, false);
    try {
      request.send();
      return "";
    } catch {
      return null;
    }
  },

  lower: (bytes) => textOf(bytes).toLowerCase(),

  decode(bytes, encoding) {
    try {
      return new TextDecoder(LABELS.get(encoding) ?? encoding).decode(bytes);
    } catch {
      return null;
    }
  },

  detect(bytes) {
    if (!("jschardet" in self)) importScripts("jschardet.min.js");
    const sample = Array.from(bytes.subarray(0, 1 << 20), (byte) => String.fromCharCode(byte));
    // It names no Asian encoding until it has seen more characters than a title has.
    return jschardet.detect(sample.join("").repeat(sample.length < 65536 ? 8 : 1)).encoding;
  },
};

const loading = loadSolver({ host });

onmessage = async ({ data }) => {
  try {
    const solver = await loading;
    job = data;
    solver._answer_request();
    postMessage(null);
  } catch (error) {
    reportError(error);
  }
};
