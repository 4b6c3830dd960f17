import { download, problemsOf } from "../common/api.js";
import { Busy } from "../common/busy.js";
import { button, keepingFocus } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { printPdf, saveFile } from "./delivery.js";
import { PARTS } from "./labels.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */

/** The buttons that save the book's files and its config, and the way to print them. */
export class Downloads {
  element = html("div", { class: "row downloads", role: "group", "aria-label": "Downloads" });
  #busy = new Busy({ working: "Making the files…", cancel: "Cancel" });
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

  /** @param {string[]} suffixes The book's own comes first. */
  offer(suffixes) {
    if (this.#offered === String(suffixes)) return;
    this.#offered = String(suffixes);
    const [main, ...others] = suffixes.map((suffix, index) =>
      button(
        index ? (PARTS[suffix] ?? suffix) : "Download PDF",
        () => this.#deliver("build", suffix, saveFile),
        {
          icon: "download",
          class: !index && "primary",
          "data-focus": `save${suffix}`,
        },
      ),
    );
    const config = button("Config (YAML)", () => this.#saveConfig(), {
      icon: "download",
      "data-focus": "config",
    });
    const all = button("Download all", () => this.#deliver("archive", ".zip", saveFile), {
      icon: "download",
      "data-focus": "all",
    });
    keepingFocus(() => fill(this.element, main, others, config, all));
  }

  /**
   * A browser without a PDF viewer gets the file instead.
   * @param {string} suffix Of a PDF.
   */
  print(suffix) {
    return navigator.pdfViewerEnabled
      ? this.#deliver("print", suffix, printPdf)
      : this.#deliver("build", suffix, saveFile);
  }

  /**
   * @param {"build" | "print" | "archive"} job
   * @param {string} suffix
   * @param {(file: Blob, name: string) => void} handOver
   */
  async #deliver(job, suffix, handOver) {
    await this.draft.settled;
    try {
      const name = this.#name();
      const id = await this.#busy.ask(job, { ...this.draft.request, name, suffix, part: suffix });
      handOver(await download(id), name + suffix);
    } catch (error) {
      const problems = problemsOf(error);
      if (problems.length) this.onProblems(problems);
    }
  }

  async #saveConfig() {
    await this.draft.settled;
    saveFile(new Blob([this.draft.yaml]), `${this.#name()}.yaml`);
  }

  /** What the files are called, before their suffixes. */
  #name() {
    const { output, title } = this.draft.values;
    const stem = typeof output === "string" && output.replace(/^.*[/\\]|\.pdf$/gi, "");
    const slug =
      typeof title === "string" &&
      title
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60);
    return stem || this.draft.name || slug || "sudoku";
  }
}
