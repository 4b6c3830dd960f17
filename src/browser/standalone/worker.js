// Runs in a web worker, as the host of src/worker/worker.cpp.
import startEngine from "packed:engine";
/** @import { Progress } from "../common/api.js" */
/** @import { Call, Message } from "./engine.js" */

const MILLISECONDS_BETWEEN_REPORTS = 100;

const send = (/** @type {Message} */ message) => postMessage(message);

/** What the engine can reach during one job. */
class Host {
  /** @type {Map<string, Uint8Array<ArrayBuffer>>} */
  #written = new Map();
  #reported = { stage: "", time: 0 };

  /** @param {Call} call */
  constructor({ job, request, files }) {
    this.files = new Map([...files, ["job", new Blob([job])], ["request", new Blob([request])]]);
  }

  /** @param {string} name */
  size(name) {
    return this.files.get(name)?.size ?? -1;
  }

  /** @param {string} name */
  read(name) {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(this.files.get(name) ?? new Blob()));
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  write(name, bytes) {
    this.#written.set(name, bytes);
  }

  /** @param {Progress} progress */
  report(progress) {
    const now = { stage: progress.stage, time: performance.now() };
    if (now.stage === this.#reported.stage && now.time < this.#reported.time + MILLISECONDS_BETWEEN_REPORTS)
      return;
    this.#reported = now;
    send({ progress });
  }

  outcome() {
    const text = (/** @type {string} */ name) => new TextDecoder().decode(this.#written.get(name));
    const made = [...this.#written].filter(([name]) => name.startsWith("files/"));
    return {
      reply: text("reply"),
      missing: text("missing"),
      made: new Map(made.map(([name, bytes]) => [name, new Blob([bytes])])),
    };
  }
}

/** @type {Awaited<ReturnType<typeof startEngine>> | undefined} */
let engine;

/** @param {WebAssembly.Module} module */
const start = (module) =>
  startEngine({
    // The trap that follows an abort does not tell its reason.
    onAbort: crash,
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done, crash),
  });

const crash = (/** @type {unknown} */ error) => send({ crash: String(error) });

onmessage = async (/** @type {MessageEvent<Call & {module: WebAssembly.Module}>} */ { data }) => {
  try {
    engine ??= await start(data.module);
    const host = new Host(data);
    Object.assign(engine, { host })._answer();
    send({ outcome: host.outcome() });
  } catch (error) {
    crash(error);
  }
};
