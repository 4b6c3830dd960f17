import { Refusal } from "../common/api.js";
import { Engine, unlessCancelled } from "./engine.js";
import { loadCore, loadResource, loaded } from "./resources.js";
/** @import { Carrier } from "../common/api.js" */

async function compileEngine() {
  const unfit = Refusal.of(
    "this browser cannot run gridpress: it is too old, or WebAssembly is turned off",
    "open this page in a recent Chrome, Edge, Firefox or Safari; a design that you saved here is kept",
  );
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw unfit;
  await loadCore();
  const code = await (await loadResource("engine.wasm")).arrayBuffer();
  return WebAssembly.compile(code).catch(() => Promise.reject(unfit));
}

/** @returns {Promise<Carrier>} */
export async function connectWorkers() {
  const module = await compileEngine();
  const script = URL.createObjectURL(
    new Blob([await loadResource("worker.js")], { type: "text/javascript" }),
  );
  // Edits of the form never wait behind a book. A job that may take long comes with a way to cancel it.
  const [quick, patient] = [new Engine(script, module), new Engine(script, module)];
  /** @type {Map<string, Blob>} */
  const uploads = new Map();
  /** @type {Map<string, Blob>} Until they are downloaded. */
  const results = new Map();

  /** @type {Carrier["answer"]} */
  async function answer(job, request, watch) {
    const files = new Map(loaded);
    for (const [id, file] of uploads) if (request.includes(id)) files.set(`files/${id}`, file);
    const { reply, missing, made } = await (watch.signal ? patient : quick).run(
      { job, request, files },
      watch,
    );
    if (missing) return unlessCancelled(loadResource(missing), watch).then(() => answer(job, request, watch));
    for (const [name, file] of made) results.set(name, file);
    return JSON.parse(reply);
  }

  return {
    answer,
    resource: loadResource,
    async upload(file) {
      const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      uploads.set(id, file);
      return { result: id };
    },
    async download(id) {
      const file = uploads.get(id) ?? results.get(`files/${id}`);
      results.delete(`files/${id}`);
      return file;
    },
  };
}
