// The page's notice stays unless this runs, and finds what the solver needs.

/** A module whose only type gives a 128-bit vector. */
const VECTOR_MODULE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);

if ("WebAssembly" in window && "Tag" in WebAssembly && WebAssembly.validate(VECTOR_MODULE)) {
  import("./main.js").then(() => document.getElementById("needs")?.remove());
  // Without it the page still works, but only online.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}
