// Reads the user's files through the solver, and hands him files of its own.

/** @import {Part, Position, Problem} from "./messages.js" */
/** @import {Solver} from "./solver.js" */
import { questionOf } from "./problem.js";

/** @typedef {{positions: Position[], messages: string[], needsEncoding: boolean}} Reading */

/** @param {Uint8Array} bytes */
function isUtf8(bytes) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Solver} solver
 * @param {File[]} files
 * @param {{isFile?: boolean, encoding?: string, move?: number}} options
 */
export async function read(solver, files, options) {
  /** @type {Reading} */
  const reading = { positions: [], messages: [], needsEncoding: false };
  /** @param {Part} part */
  const hear = ({ position, error, notice }) => {
    if (position) reading.positions.push(position);
    else reading.messages.push((error ?? notice ?? "").replace("with --encoding", "in the list at the top"));
  };
  for (const file of [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }))) {
    const buffer = await file.arrayBuffer().catch(() => void reading.messages.push(`${file.name}: can't be read`));
    if (!buffer) continue;
    const bytes = new Uint8Array(buffer);
    const needsEncoding = !isUtf8(bytes);
    reading.needsEncoding ||= needsEncoding;
    await solver.ask({ verb: "open", name: file.name, ...options, encoding: needsEncoding ? options.encoding : "" }, hear, bytes);
  }
  return reading;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject))];
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {File[]} */
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}

/**
 * With those of its folders.
 * @param {DataTransfer} dropped
 */
export async function filesOf({ items, files }) {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some((entry) => entry.isDirectory) ? (await Promise.all(entries.map(filesIn))).flat() : [...files];
}

/**
 * Resolves with what the user is to be told.
 * @param {Solver} solver
 * @param {"sgf" | "svg"} verb
 * @param {Problem} problem
 * @param {number} seconds
 */
export async function save(solver, verb, problem, seconds) {
  const name = `${problem.name.replace(/\.\w{3,4}$/, "") || "problem"}.${verb}`;
  const remarks = [`${name} was not saved.`];
  await solver.ask({ verb, ...questionOf(problem, seconds) }, ({ file, error, notice }) => {
    if (file === undefined) return void remarks.push(error ?? notice ?? "");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([file]));
    link.download = name;
    link.click();
    remarks[0] = `Saved ${name}.`;
  });
  return remarks.join(" ");
}
