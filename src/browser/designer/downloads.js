import { fileAddress, problemsOf } from "../common/api.js";
import { Busy } from "../common/busy.js";
import { button, keepingFocus } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { PARTS } from "./labels.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */

/** The buttons that save the book's files and its config. */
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
      button(index ? (PARTS[suffix] ?? suffix) : "Download PDF", () => this.#saveFile(suffix), {
        icon: "download",
        class: !index && "primary",
        "data-focus": `save${suffix}`,
      }),
    );
    const config = button("Config (YAML)", () => this.#saveConfig(), {
      icon: "download",
      "data-focus": "config",
    });
    keepingFocus(() => fill(this.element, main, others, config));
  }

  /** @param {string} suffix */
  async #saveFile(suffix) {
    await this.draft.settled;
    try {
      const id = await this.#busy.ask("build", { yaml: this.draft.yaml, files: this.draft.files, suffix });
      this.#save(fileAddress(id), suffix);
    } catch (error) {
      const problems = problemsOf(error);
      if (problems.length) this.onProblems(problems);
    }
  }

  async #saveConfig() {
    await this.draft.settled;
    this.#save(`data:application/yaml;charset=utf-8,${encodeURIComponent(this.draft.yaml)}`, ".yaml");
  }

  /**
   * @param {string} href
   * @param {string} suffix
   */
  #save(href, suffix) {
    const { output, title } = this.draft.values;
    const stem = typeof output === "string" && output.replace(/^.*[/\\]|\.pdf$/gi, "");
    const slug =
      typeof title === "string" &&
      title
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60);
    html("a", { href, download: (stem || this.draft.name || slug || "sudoku") + suffix }).click();
  }
}
