import { ask } from "./api.js";
import { button } from "./controls.js";
import { html, setAttributes } from "./dom.js";

/** Quick work shows no bar. */
const MILLISECONDS_BEFORE_SHOWING = 400;

/** Runs one job at a time, with a progress bar and a way out if it takes long. */
export class Busy {
  /** @type {AbortController | undefined} */
  #running;

  /** @param {{working: string, cancel: string}} words */
  constructor(words) {
    this.words = words;
  }

  get running() {
    return this.#running !== undefined;
  }

  cancel() {
    this.#running?.abort();
  }

  /**
   * Cancels the job before it, if that still runs.
   * @param {string} job
   * @param {object} request
   */
  async ask(job, request) {
    this.cancel();
    const running = (this.#running = new AbortController());
    const label = html("span", {}, this.words.working);
    const bar = html("progress", { "aria-label": this.words.working });
    const panel = html(
      "div",
      { class: "busy" },
      label,
      bar,
      button(this.words.cancel, () => running.abort()),
    );
    const onEscape = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && running.abort();
    const onProgress = (/** @type {import("./api.js").Progress} */ { stage, done, total }) => {
      label.textContent = total ? `${stage}: ${done}/${total}` : this.words.working;
      setAttributes(bar, { max: total || undefined, value: total ? done : undefined });
    };
    const showing = setTimeout(() => {
      document.body.append(panel);
      document.addEventListener("keydown", onEscape);
    }, MILLISECONDS_BEFORE_SHOWING);
    try {
      return await ask(job, request, { signal: running.signal, onProgress });
    } finally {
      clearTimeout(showing);
      panel.remove();
      document.removeEventListener("keydown", onEscape);
      if (this.#running === running) this.#running = undefined;
    }
  }
}
