import { download, problemText, problemsOf } from "../common/api.js";
import { button } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { coverInput, pupilsInput, sectionsInput } from "./compound-inputs.js";
import { saveFile } from "./delivery.js";
import { DRAFT_FILE, Field, placeOf } from "./field.js";
import { filePicker, showText } from "./inputs.js";
import { ESSENTIALS, GROUPS, SECTION_KEYS, keyLabel } from "./labels.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Input, Key, Socket } from "./inputs.js" */

/** A field for each key of the table, and the config's own text for whatever a field cannot say. */
export class Form {
  /** Lists every problem, for the place above the pages. */
  summary = html("div", { class: "message findings", role: "status" });
  #files = html("div", { class: "row" });

  /**
   * @param {Key[]} keys
   * @param {Draft} draft
   */
  constructor(keys, draft) {
    this.draft = draft;
    const named = (/** @type {string[]} */ names) =>
      names.flatMap((name) => keys.filter((key) => key.name === name));
    /** @type {Record<string, (socket: Socket) => Input>} */
    const special = {
      pupils: pupilsInput,
      cover: coverInput,
      sections: (socket) =>
        sectionsInput(socket, named(SECTION_KEYS), (key) => draft.values[key.name] ?? this.#fallback(key)),
    };
    this.fields = new Map(
      keys.map((key) => [
        key.name,
        new Field(
          { key, id: key.name, draft, set: (value) => draft.set(key.name, value) },
          special[key.name],
        ),
      ]),
    );
    const block = (/** @type {Key[]} */ some) =>
      html(
        "div",
        { class: "fields" },
        some.map(({ name }) => this.fields.get(name)?.element),
      );
    const fold = (/** @type {string} */ title, /** @type {Node[]} */ ...content) =>
      html("details", {}, html("summary", {}, title), content);
    const groupOf = (/** @type {Key} */ key) => (key.name === "sections" ? "Sections" : (key.group ?? ""));
    const folded = keys.filter(({ name }) => !ESSENTIALS.includes(name));

    this.text = html("textarea", {
      id: "yaml",
      "aria-label": "Config file",
      rows: 14,
      spellcheck: "false",
      wrap: "off",
    });
    this.text.addEventListener("input", () => draft.replace(this.text.value));
    this.parts = [
      html("section", { class: "essentials", "aria-label": "Main settings" }, block(named(ESSENTIALS))),
      ...[...new Set(folded.map(groupOf))].map((group) =>
        fold(GROUPS[group] ?? group, block(folded.filter((key) => groupOf(key) === group))),
      ),
      fold(
        "Config file (YAML)",
        this.text,
        html(
          "p",
          { class: "help" },
          "Add any files that the config names, and keep them beside it when you save it.",
        ),
        this.#files,
      ),
    ];
    this.picker = filePicker("Add files…", (files) => this.attempt(draft.attach(files)), { multiple: true });
  }

  /** Shows the draft's values. */
  show() {
    const { draft } = this;
    for (const { key, input } of this.fields.values())
      input.show(draft.values[key.name] ?? undefined, this.#fallback(key));
    showText(this.text, draft.yaml);
    const links = Object.entries(draft.attachments.ids).map(([name, id]) => {
      const save = () => this.attempt(download(id).then((file) => saveFile(file, name)));
      return button(name, save, { class: "link" });
    });
    if (!this.picker.isConnected) this.#files.append(this.picker);
    for (const link of this.#files.querySelectorAll(".link")) link.remove();
    this.#files.append(...links);
  }

  /** @param {Promise<unknown>} action Its failure is shown. */
  attempt(action) {
    action.catch((error) => this.showProblems(problemsOf(error)));
  }

  /** @param {Problem[]} found */
  showProblems(found) {
    const problems = found.map((problem) => {
      const section = problem.file === DRAFT_FILE && this.draft.sectionAt(problem.line);
      return section ? { ...problem, key: "sections", file: `Section ${section}`, line: 0 } : problem;
    });
    const fields = [...this.fields.values()];
    const fieldOf = (/** @type {Problem} */ { key, file }) =>
      fields.find((field) => [this.draft.values[field.key.name]].flat().includes(file)) ??
      this.fields.get(key);
    for (const field of fields) field.showProblems(problems.filter((problem) => fieldOf(problem) === field));
    const entries = problems.map((problem) => {
      const field = fieldOf(problem);
      const target = field ? (field.control ?? undefined) : problem.line > 0 ? this.text : undefined;
      const place =
        placeOf(problem) || (field ? keyLabel(field.key.name) : problem.line ? `Line ${problem.line}` : "");
      const entry = problemText(problem, place);
      if (target)
        entry.append(
          " ",
          button("Show me", () => reveal(target), { class: "link" }),
        );
      return entry;
    });
    fill(this.summary, entries);
  }

  /** @param {Key} key */
  #fallback(key) {
    return this.draft.defaults[key.name] ?? key.fallback;
  }
}

/** @param {Element} control */
function reveal(control) {
  control.closest("details")?.setAttribute("open", "");
  const target = control.querySelector("button") ?? control;
  if (target instanceof HTMLElement) target.focus();
  control.scrollIntoView({ block: "center" });
}
