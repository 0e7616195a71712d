// The names that Emscripten and jschardet give to host.js and worker.js.

declare function importScripts(name: string): void;
declare function loadSolver(module: { host: object }): Promise<{ _answer_request(): void }>;
declare const jschardet: { detect(bytes: string): { encoding: string | null } };

declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(address: number): string;
declare const LibraryManager: { library: object };
declare const HEAPU8: Uint8Array;
declare const Module: {
  host: Record<string, (bytes: Uint8Array, word: string) => string | Uint8Array | null>;
  result: Uint8Array;
};

// The events of offline.js, which the library of a window doesn't have.
interface WindowEventMap {
  install: Event & { waitUntil(work: Promise<unknown>): void };
  fetch: Event & { request: Request; respondWith(response: Promise<Response>): void };
}
