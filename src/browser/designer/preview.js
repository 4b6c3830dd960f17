import { problemsOf } from "../common/api.js";
import { Busy } from "../common/busy.js";
import { button, keepingFocus } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { PARTS } from "./labels.js";
import { Sheets } from "./sheets.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Part } from "./sheets.js" */

/**
 * @typedef {object} Proof
 * @property {Part[]} parts
 * @property {string} part The suffix of the one whose pages these are.
 * @property {Record<string, string>} pages
 * @property {string[]} files The suffixes of all that a build would give.
 * @property {number} puzzles
 * @property {{name: string, value: string}[]} figures
 * @property {Problem[]} problems
 */

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The book's real pages, kept in step with the draft. */
export class Preview {
  #busy = new Busy({ working: "Working…", cancel: "Cancel" });
  sheets = new Sheets(() => this.#isCurrent && this.refresh());
  tabs = html("div", { class: "chips", role: "group", "aria-label": "Part to show" });
  tally = html("p", { class: "tally" });
  figures = html("dl", { class: "figures" });

  /** The suffix of the document in view. */
  shown = ".pdf";

  #part = "";
  #isDue = false;
  #isRunning = false;
  #isSuperseded = false;
  /** False after a failure, which scrolling would only repeat. */
  #isCurrent = true;

  /**
   * @param {Draft} draft
   * @param {(problems: Problem[], proof?: Proof) => void} onOutcome
   */
  constructor(draft, onOutcome) {
    this.draft = draft;
    this.onOutcome = onOutcome;
  }

  /** Asks for pages now, or as soon as the request under way is done: its puzzles will serve again. */
  async refresh() {
    this.#isDue = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.sheets.element.setAttribute("aria-busy", "true");
    while (this.#isDue) {
      this.#isDue = this.#isSuperseded = false;
      await this.#fetch();
    }
    this.sheets.element.setAttribute("aria-busy", "false");
    this.#isRunning = false;
  }

  /** Drops the request under way, whose puzzles are no longer wanted. */
  restart() {
    this.#isSuperseded = true;
    this.#busy.cancel();
    this.refresh();
  }

  async #fetch() {
    const { request, problems } = this.draft;
    try {
      if (problems.length) return this.#fail(problems);
      /** @type {Proof} */
      const proof = await this.#busy.ask("preview", {
        ...request,
        part: this.#part,
        pages: this.sheets.wanted(),
      });
      this.#setCurrent(true);
      this.onOutcome(proof.problems, proof);
      await this.#show(proof);
    } catch (error) {
      const reasons = problemsOf(error);
      // When the user cancels, changes made meanwhile must not start the same work again.
      if (!reasons.length && !this.#isSuperseded) this.#isDue = false;
      if (!this.#isDue) this.#fail(reasons);
    }
  }

  /** @param {Problem[]} problems None if the user cancelled. */
  #fail(problems) {
    this.#setCurrent(false);
    const again = button("Try again", () => this.refresh(), { class: "link" });
    fill(this.tally, problems.length ? "The pages are out of date." : ["Cancelled. ", again]);
    this.onOutcome(problems);
  }

  /** @param {boolean} isCurrent */
  #setCurrent(isCurrent) {
    this.#isCurrent = isCurrent;
    this.sheets.element.classList.toggle("stale", !isCurrent);
  }

  /** @param {Proof} proof */
  async #show({ parts, part, pages, puzzles, figures }) {
    const choose = (/** @type {string} */ suffix) => {
      this.#part = suffix;
      this.sheets.element.scrollTop = 0;
      this.refresh();
    };
    const tabs = parts.map(({ suffix }) =>
      button(PARTS[suffix] ?? suffix, () => choose(suffix), {
        "aria-pressed": String(suffix === part),
        "data-focus": `tab${suffix}`,
      }),
    );
    const shown = parts.find(({ suffix }) => suffix === part) ?? parts[0];
    this.shown = shown.suffix;
    keepingFocus(() => fill(this.tabs, tabs));
    this.tabs.hidden = tabs.length < 2;
    fill(this.tally, `${counted(puzzles, "puzzle")} · ${counted(shown.pages, "page")}`);
    fill(
      this.figures,
      figures.map(({ name, value }) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
    );
    await this.sheets.show(shown, pages);
  }
}
