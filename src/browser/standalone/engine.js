import { Refusal } from "../common/api.js";
/** @import { Progress, Watch } from "../common/api.js" */

/** @typedef {{job: string, request: string, files: Map<string, Blob>}} Call */
/**
 * @typedef {object} Outcome
 * @property {string} reply
 * @property {string} missing A resource that the job needed and was not given. The reply is then void.
 * @property {Map<string, Blob>} made
 */
/** @typedef {{progress: Progress} | {outcome: Outcome} | {crash: string}} Message */

/** @param {string} crash */
const refusalFor = (crash) =>
  /\bOOM\b|memory(?! access)|allocat/i.test(crash)
    ? Refusal.of("out of memory", "ask for fewer puzzles or smaller images")
    : Refusal.of(`the engine stopped: ${crash}`, "this is a fault in gridpress; please report it");

/**
 * Does not wait for the work to end before it says that it was cancelled.
 * @template T
 * @param {Promise<T>} work
 * @param {Watch} watch
 * @returns {Promise<T>}
 */
export const unlessCancelled = (work, { signal }) =>
  new Promise((resolve, reject) => {
    work.then(resolve, reject);
    signal?.addEventListener("abort", () => reject(signal.reason));
  });

/**
 * The engine in a web worker, which takes one job at a time. Without shared memory, which static hosts seldom
 * allow, a worker at work hears nothing. So it is cancelled by ending it, and the next job starts another.
 */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} script The URL of worker.js.
   * @param {WebAssembly.Module} module
   */
  constructor(script, module) {
    this.script = script;
    this.module = module;
  }

  /**
   * @param {Call} call
   * @param {Watch} watch
   * @returns {Promise<Outcome>}
   */
  run(call, watch) {
    const turn = this.#queue.then(() => this.#runNow(call, watch));
    this.#queue = turn.catch(() => {});
    return unlessCancelled(turn, watch);
  }

  /**
   * @param {Call} call
   * @param {Watch} watch
   * @returns {Promise<Outcome>}
   */
  async #runNow(call, { signal, onProgress }) {
    signal?.throwIfAborted();
    const worker = (this.#worker ??= new Worker(this.script));
    try {
      return await new Promise((resolve, reject) => {
        signal?.addEventListener("abort", () => reject(signal.reason));
        worker.onerror = ({ message }) => reject(refusalFor(message ?? "its worker could not start"));
        worker.onmessage = (/** @type {MessageEvent<Message>} */ { data }) => {
          if ("progress" in data) onProgress?.(data.progress);
          else if ("outcome" in data) resolve(data.outcome);
          else reject(refusalFor(data.crash));
        };
        worker.postMessage({ ...call, module: this.module });
      });
    } catch (error) {
      worker.terminate();
      this.#worker = undefined;
      throw error;
    }
  }
}
