// What src/platform/wasm/host.cpp calls. Emscripten copies these functions into the engine's own script, where
// its memory and the host of worker.js are in scope.
/* global addToLibrary, HEAPU8, Module, UTF8ToString */

addToLibrary({
  /** @type {(name: number) => number} */
  host_size: (name) => Module.host.size(UTF8ToString(name)),
  /** @type {(name: number, start: number) => void} */
  host_read: (name, start) => HEAPU8.set(Module.host.read(UTF8ToString(name)), start),
  /** @type {(name: number, start: number, size: number) => void} */
  host_write: (name, start, size) => Module.host.write(UTF8ToString(name), HEAPU8.slice(start, start + size)),
  /** @type {(stage: number, done: number, total: number) => void} */
  host_report: (stage, done, total) => Module.host.report({ stage: UTF8ToString(stage), done, total }),
});
