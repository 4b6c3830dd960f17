import { problemsOf } from "../common/api.js";
import { Busy } from "../common/busy.js";
import { button, keepingFocus } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { Sheets } from "./sheets.js";
import { counted, joined, partLabel, say } from "./words.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Grid, Part } from "./sheets.js" */

/**
 * @typedef {object} Proof
 * @property {Part[]} parts
 * @property {string} part The suffix of the one whose pages these are.
 * @property {Record<string, string>} pages
 * @property {Record<string, string>} images The data URL of each that is new, by the id that the pages use.
 * @property {Record<string, Grid[]>} grids
 * @property {string[]} files The suffixes of those that can be had one by one.
 * @property {number} volumes
 * @property {number} puzzles
 * @property {{name: string, value: string}[]} figures
 * @property {Problem[]} problems
 */

const MOST_IMAGES_KEPT = 100;

/** The book's real pages, kept in step with the draft. */
export class Preview {
  #busy = new Busy({ working: say("preview.working"), cancel: say("action.cancel") });
  sheets = new Sheets(
    () => this.#isCurrent && this.refresh(),
    (grid) => this.onCopy(grid),
  );
  tabs = html("div", { class: "chips", role: "group", "aria-label": say("preview.parts") });
  tally = html("p", { class: "tally" });
  figures = html("dl", { class: "figures", lang: "en", dir: "ltr" });

  /** The suffix of the document in view. */
  shown = ".pdf";

  #part = "";
  /** @type {Record<string, string>} */
  #images = {};
  #isDue = false;
  #isRunning = false;
  #isSuperseded = false;
  /** False after a failure, which scrolling would only repeat. */
  #isCurrent = true;

  /**
   * @param {Draft} draft
   * @param {(problems: Problem[], proof?: Proof) => void} onOutcome
   * @param {(grid: Grid) => void} onCopy
   */
  constructor(draft, onOutcome, onCopy) {
    this.onCopy = onCopy;
    this.draft = draft;
    this.onOutcome = onOutcome;
  }

  /** Asks for pages now, or as soon as the request under way is done: its puzzles will serve again. */
  async refresh() {
    this.#isDue = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    this.#setBusy(true);
    while (this.#isDue) {
      this.#isDue = this.#isSuperseded = false;
      await this.#fetch();
    }
    this.#setBusy(false);
    this.#isRunning = false;
  }

  /** Drops the request under way, whose puzzles are no longer wanted. */
  restart() {
    this.#isSuperseded = true;
    this.#busy.cancel();
    this.refresh();
  }

  async #fetch() {
    if (Object.keys(this.#images).length > MOST_IMAGES_KEPT) this.#images = {};
    try {
      /** @type {Proof} */
      const proof = await this.draft.submit((request) => {
        if (this.#isSuperseded) throw new DOMException("", "AbortError");
        return this.#busy.ask("preview", {
          ...request,
          part: this.#part,
          pages: this.sheets.wanted(),
          images: Object.keys(this.#images),
        });
      });
      Object.assign(this.#images, proof.images);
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
    const again = button(say("action.again"), () => this.refresh(), { class: "link" });
    const mayPass = problems.every(({ file, key }) => !file && !key);
    fill(this.tally, say(problems.length ? "preview.stale" : "preview.cancelled"), " ", mayPass && again);
    this.onOutcome(problems);
  }

  /** @param {boolean} isCurrent */
  #setCurrent(isCurrent) {
    this.#isCurrent = isCurrent;
    for (const element of [this.sheets.element, this.figures]) element.classList.toggle("stale", !isCurrent);
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    for (const element of [this.sheets.element, this.figures, this.tally])
      element.setAttribute("aria-busy", String(isBusy));
  }

  /** @param {Proof} proof */
  async #show({ parts, part, pages, grids, volumes, puzzles, figures }) {
    const choose = (/** @type {string} */ suffix) => {
      this.#part = suffix;
      this.sheets.element.scrollTop = 0;
      this.refresh();
    };
    const tabs = parts.map(({ suffix }) =>
      button(partLabel(suffix), () => choose(suffix), {
        "aria-pressed": String(suffix === part),
        "data-focus": `tab${suffix}`,
      }),
    );
    const shown = parts.find(({ suffix }) => suffix === part) ?? parts[0];
    this.shown = shown.suffix;
    keepingFocus(() => fill(this.tabs, tabs));
    this.tabs.hidden = tabs.length < 2;
    const series = volumes > 1 ? [say("preview.first_of", { count: volumes })] : [];
    fill(
      this.tally,
      joined([...series, counted("preview.puzzles", puzzles), counted("preview.pages", shown.pages)]),
    );
    fill(
      this.figures,
      figures.map(({ name, value }) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
    );
    // A page that is shown as an image may load no other.
    const whole = (/** @type {string} */ svg) =>
      svg.replace(/(?<=href=")image:\w+/g, (id) => this.#images[id]);
    await this.sheets.show(
      shown,
      Object.fromEntries(Object.entries(pages).map(([index, svg]) => [index, whole(svg)])),
      grids,
    );
  }
}
