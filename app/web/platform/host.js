// The other half of host.cpp. Emscripten copies these functions into solver.js.

mergeInto(LibraryManager.library, {
  /** @type {(name: number, start: number, size: number, word: number) => number} */
  host_call: function (name, start, size, word) {
    const bytes = HEAPU8.slice(start, start + size);
    const result = Module.host[UTF8ToString(name)](bytes, UTF8ToString(word));
    if (result === null) return -1;
    Module.result = result instanceof Uint8Array ? result : new TextEncoder().encode(result);
    return Module.result.length;
  },

  /** @type {(into: number) => void} */
  host_copy_result: function (into) {
    HEAPU8.set(Module.result, into);
  },
});
