import { download, problemsOf } from "../common/api.js";
import { Busy } from "../common/busy.js";
import { button, keepingFocus } from "../common/controls.js";
import { fill, html, setAvailable } from "../common/dom.js";
import { copyImage, printPdf, saveFile } from "./delivery.js";
import { fileStem } from "./design.js";
import { partLabel, say } from "./words.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { PictureOptions } from "./picture-dialog.js" */
/** @import { Grid } from "./sheets.js" */

/** The buttons that save the book's files and its config, and the way to print them. */
export class Downloads {
  element = html("div", { class: "row downloads", role: "group", "aria-label": say("download.group") });
  configButton = button(say("download.config"), () => this.#saveConfig(), { icon: "download" });
  #busy = new Busy({ working: say("download.working"), cancel: say("action.cancel") });
  #offered = "";

  /**
   * @param {Draft} draft
   * @param {(problems: Problem[]) => void} onProblems
   */
  constructor(draft, onProblems) {
    this.draft = draft;
    this.onProblems = onProblems;
    this.offer([".pdf"]);
  }

  /** @param {string[]} suffixes The book's own comes first. None for a design whose files come only together. */
  offer(suffixes) {
    if (this.#offered === String(suffixes)) return;
    this.#offered = String(suffixes);
    const buttons = [...suffixes, ".zip"].map((suffix, index) => {
      const label =
        suffix === ".zip" ? say("download.all") : index === 0 ? say("download.pdf") : partLabel(suffix);
      return button(label, () => this.make(suffix === ".zip" ? "archive" : "build", suffix, saveFile), {
        icon: "download",
        class: !index && "primary",
        "data-focus": `save${suffix}`,
      });
    });
    keepingFocus(() => fill(this.element, buttons));
  }

  /** @param {boolean} isSound */
  allow(isSound) {
    for (const each of [...this.element.children, this.configButton]) setAvailable(each, isSound);
  }

  /**
   * A browser without a PDF viewer gets the file instead.
   * @param {string} suffix Of a PDF.
   */
  print(suffix) {
    return navigator.pdfViewerEnabled
      ? this.make("print", suffix, printPdf)
      : this.make("build", suffix, saveFile);
  }

  /** @param {PictureOptions} options */
  savePictures(options) {
    return this.make("export", `-${options.subject}.zip`, saveFile, options);
  }

  /** @param {Grid} grid */
  copyPicture(grid) {
    const suffix = `-${grid.number}-${grid.answer ? "solution" : "puzzle"}.png`;
    return copyImage((handOver) => this.make("picture", suffix, handOver, grid));
  }

  /**
   * @param {"build" | "print" | "archive" | "export" | "picture"} job
   * @param {string} suffix
   * @param {(file: Blob, name: string) => void} handOver
   * @param {object} more Of the request.
   */
  async make(job, suffix, handOver, more = {}) {
    try {
      let name = "";
      const id = await this.draft.submit((request) => {
        name = fileStem(this.draft.design);
        return this.#busy.ask(job, { ...request, ...more, name, suffix, part: suffix });
      });
      handOver(await download(id), name + suffix);
      // Whoever prints a preset as it is may want it again.
      if (!this.draft.book.isTouched) this.draft.touch();
    } catch (error) {
      const problems = problemsOf(error);
      if (problems.length) this.onProblems(problems);
    }
  }

  #saveConfig() {
    const save = async (/** @type {{yaml: string}} */ { yaml }) =>
      saveFile(new Blob([yaml]), `${fileStem(this.draft.design)}.yaml`);
    this.draft.submit(save).catch((error) => this.onProblems(problemsOf(error)));
  }
}
