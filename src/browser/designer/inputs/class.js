// The pupils: a class from the library, a new one, or a number of sheets without names.
import { Refusal } from "../../common/api.js";
import { button, keepingFocus } from "../../common/controls.js";
import { fill, html } from "../../common/dom.js";
import { entriesOf, freshId } from "../design.js";
import { classListOf } from "../library/keeper.js";
import { askAbout } from "../opening.js";
import { locale, say } from "../words.js";
import { showText } from "./basic.js";
import { ClassTable, asCsv } from "./class-table.js";
import { filePicker } from "./files.js";
/** @import { Problem } from "../../common/types.js" */
/** @import { Value } from "../design.js" */
/** @import { Control, Socket } from "../field.js" */
/** @import { KeptClass, KeptFile } from "../library/library.js" */
/** @import { Pupil } from "./class-table.js" */

/** @typedef {{pupils: Pupil[], columns: {index: number, heading: string, sample: string}[], chosen: number[]}} Reading */

/** Holds a list that was pasted or edited here. */
const OWN_LIST = "class-list.csv";
const UNSAVED = "\0unsaved";

class ClassChooser {
  /** The list that the table shows. */
  #shown = "";
  /** @type {(number | undefined)[]} Where each row of the table stands in that list. */
  #lines = [];
  #menu = html("select", { "aria-label": say("class.choose"), onchange: () => this.#choose() });
  #name = html("input", { dir: "auto", oninput: () => this.#rename() });
  #nameRow = html("label", { class: "mode wide" }, say("class.name"), this.#name);
  #columns = html("div", { class: "chips", role: "group", "aria-label": say("class.columns") });
  #columnsRow = html(
    "div",
    { class: "own" },
    html("span", { class: "help" }, say("class.columns")),
    this.#columns,
  );
  #outdated = html(
    "p",
    { class: "problem note" },
    say("class.changed"),
    button(say("class.update"), () => this.#use(this.#kept), { class: "remedy" }),
  );
  #keep = button(say("class.keep"), () => this.#adopt(this.#listOf(this.#table.pupils)), { class: "link" });
  #table = new ClassTable(
    (pupils, typedIn) => this.#edit(pupils, typedIn),
    (text) => this.socket.attempt(() => this.#append(text)),
  );

  /** @param {Socket} socket */
  constructor(socket) {
    const { id, draft, attempt, set } = socket;
    this.socket = socket;
    this.draft = draft;
    this.library = draft.uploads.library;
    /** @type {(keepsFocus?: boolean) => void} */
    const takeText = (keepsFocus = true) => {
      const text = paste.value;
      if (!text) return;
      paste.value = "";
      if (!text.trim()) this.#shelve("");
      else if (/^\s*\d+\s*$/.test(text)) set(text.trim(), { shelved: this.#shelvedWith("") });
      else this.#adopt(this.library.hold(OWN_LIST, new Blob([text])));
      if (keepsFocus && this.entry.hidden) whole.focus();
    };
    const oninput = (/** @type {InputEvent} */ { inputType }) => {
      if (inputType === "insertFromPaste" || inputType === "insertFromDrop") takeText();
      else this.#shelve(paste.value);
    };
    /** @type {HTMLTextAreaElement} */
    const paste = html("textarea", {
      id,
      rows: 2,
      dir: "auto",
      spellcheck: "false",
      placeholder: say("class.paste"),
      oninput,
      onblur: (/** @type {any} */ { relatedTarget }) => takeText(this.entry.contains(relatedTarget)),
    });
    const use = button(say("class.use"), () => takeText());
    this.typing = { paste, use };
    const takeFile = (/** @type {File[]} */ [file]) =>
      attempt(async () => this.#adopt(await this.library.holdCopy(file)));
    const number = html("input", { id: `${id}-number`, inputmode: "numeric", autocomplete: "off" });
    number.addEventListener("input", () => set(number.value.trim() || undefined, { typedIn: number.id }));
    this.number = number;
    /** @type {HTMLElement} */
    this.entry = html(
      "div",
      { class: "own" },
      paste,
      use,
      html("label", { class: "mode" }, say("class.number"), number),
    );
    this.list = html(
      "div",
      { class: "own" },
      this.#nameRow,
      this.#outdated,
      this.#columnsRow,
      this.#table.element,
      this.#table.more.element,
      this.#keep,
    );
    const picker = filePicker(say("class.file"), takeFile, { "aria-label": say("class.file_label") });
    // It takes the focus from the text, which goes away, since the table is not there yet.
    const whole = html(
      "div",
      { class: "class", tabindex: -1, role: "group", "aria-labelledby": `${id}-label` },
      this.entry,
      this.list,
    );
    this.parts = [html("div", { class: "file" }, this.#menu, picker), whole];
  }

  get #kept() {
    return this.library.classes.get(this.draft.design.classId);
  }

  /** @param {Value | undefined} value */
  show(value) {
    const list = classListOf(this.draft.design);
    const isNames = Array.isArray(value) || (typeof value === "string" && /[,،]/.test(value) && !list);
    const hasList = list !== undefined || isNames;
    const kept = hasList ? this.#kept : undefined;
    this.entry.hidden = hasList;
    this.list.hidden = !hasList;
    this.#nameRow.hidden = !kept;
    this.#outdated.hidden = !kept || kept.file === list?.file;
    this.#keep.hidden = kept !== undefined && this.#outdated.hidden;
    const { typedPupils = "" } = this.draft.design.shelved;
    showText(this.typing.paste, String(typedPupils));
    this.typing.use.hidden = !typedPupils;
    showText(this.#name, kept?.name ?? "");
    showText(this.number, hasList || /\./.test(String(value)) ? "" : String(value ?? ""));
    this.#showMenu(kept?.id ?? (hasList ? UNSAVED : ""));

    const state = JSON.stringify(list ?? value ?? "");
    if (this.#shown === state) return;
    this.#shown = state;
    const names = isNames ? entriesOf(Array.isArray(value) ? value : String(value).split(/[,،]/)) : [];
    const file = this.library.files.get(list?.file ?? "");
    if (!file)
      return this.#showReading({
        pupils: names.map((name) => ({ name: String(name).trim(), level: "" })),
        columns: [],
        chosen: [],
      });
    // Until the table shows this list, an edit there would bring the last one back.
    this.list.inert = true;
    this.#read(file, list?.columns).then(
      (reading) => this.#shown === state && this.#showReading(reading),
      () => (this.#shown = ""),
    );
  }

  /**
   * The user sees the table's rows, and has never heard of the file that holds a pasted list.
   * @param {Problem} problem
   */
  placeOf({ file, line }) {
    if (file !== classListOf(this.draft.design)?.fileName) return undefined;
    const number = this.#lines.indexOf(line) + 1;
    if (line && number) return say("class.pupil_label", { number });
    if (file !== OWN_LIST) return undefined;
    return line ? say("yaml.line", { number: line }) : "";
  }

  /**
   * Names that are still being typed are no class yet, but must outlast the page.
   * @param {string} text
   */
  #shelve(text) {
    this.draft.change({}, { shelved: this.#shelvedWith(text), typedIn: this.socket.id });
  }

  /** @param {string} text */
  #shelvedWith(text) {
    return { ...this.draft.design.shelved, typedPupils: text || undefined };
  }

  /** @param {string} chosen */
  #showMenu(chosen) {
    const classes = [...this.library.classes.values()].sort((a, b) =>
      a.name.localeCompare(b.name, locale, { numeric: true }),
    );
    const entries = [["", say("class.none")], ...classes.map(({ id, name }) => [id, name])];
    if (chosen === UNSAVED) entries.push([UNSAVED, say("class.unsaved")]);
    if (String(entries) !== String([...this.#menu.options].map(({ value, text }) => [value, text])))
      fill(
        this.#menu,
        entries.map(([value, text]) => html("option", { value }, text)),
      );
    this.#menu.value = chosen;
  }

  /** @param {Reading} reading */
  #showReading({ pupils, columns, chosen }) {
    const toggle = (/** @type {number} */ index) => {
      const next = chosen.includes(index) ? chosen.filter((other) => other !== index) : [...chosen, index];
      this.draft.change({ pupil_columns: next.length ? next.map((each) => String(each + 1)) : undefined });
    };
    const chips = columns.map(({ index, heading, sample }) =>
      button(heading || `${say("class.column", { number: index + 1 })}: ${sample}`, () => toggle(index), {
        "aria-pressed": String(chosen.includes(index)),
        "data-focus": `column-${index}`,
      }),
    );
    this.list.inert = false;
    keepingFocus(() => fill(this.#columns, chips));
    const isOwnTable = /^Name(,Level)?(,Size)?(,Language)?$/.test(
      String(columns.map(({ heading }) => heading)),
    );
    this.#columnsRow.hidden = columns.length < 2 || isOwnTable;
    this.#table.show(pupils);
    this.#lines = pupils.map(({ line }) => line);
    if (pupils.length) this.socket.retell();
  }

  /**
   * @param {KeptFile} file
   * @param {Value} [columns]
   * @returns {Promise<Reading & {problems: Problem[]}>}
   */
  #read(file, columns) {
    return askAbout(this.draft.uploads, "class", file, { columns: entriesOf(columns).map(String) });
  }

  /** @param {Pupil[]} pupils */
  #listOf(pupils) {
    return this.library.hold(OWN_LIST, new Blob([asCsv(pupils)]));
  }

  /**
   * @param {Pupil[]} pupils
   * @param {string} [typedIn]
   */
  #edit(pupils, typedIn, isShown = true) {
    const { id } = this.#listOf(pupils);
    if (isShown) this.#shown = JSON.stringify({ file: id, fileName: OWN_LIST });
    this.#lines = this.#table.lines;
    this.#columnsRow.hidden = true;
    this.draft.change({ pupils: OWN_LIST, pupil_columns: undefined }, { files: { [OWN_LIST]: id }, typedIn });
  }

  /** @param {string} text */
  async #append(text) {
    const { pupils, problems } = await this.#read(this.library.hold(OWN_LIST, new Blob([text])));
    // The table has no room for what could not be read, so it would go unnoticed.
    const errors = problems.filter(({ severity }) => severity === "error");
    if (pupils.length && errors.length)
      throw new Refusal(errors.map((error) => ({ ...error, file: "", line: 0 })));
    // Columns that the reader cannot tell apart need choosing, which only a list of its own allows.
    if (pupils.length) this.#edit([...this.#table.pupils, ...pupils], undefined, false);
    else this.#adopt(this.library.hold(OWN_LIST, new Blob([text])));
  }

  /**
   * Makes a class of it, and uses that.
   * @param {KeptFile} file
   */
  #adopt(file) {
    const name =
      file.name === OWN_LIST
        ? say("class.default_name", { number: this.library.classes.size + 1 })
        : file.name.replace(/\.\w+$/, "");
    const kept = {
      id: freshId(),
      name,
      updated: Date.now(),
      file: file.id,
      fileName: file.name,
      editor: this.draft.book.id,
    };
    this.library.put("classes", kept);
    this.#use(kept);
  }

  #choose() {
    if (this.#menu.value !== UNSAVED) this.#use(this.library.classes.get(this.#menu.value));
  }

  /** @param {KeptClass | undefined} kept */
  #use(kept) {
    const files = kept ? { [kept.fileName]: kept.file } : {};
    this.draft.change(
      { pupils: kept?.fileName, pupil_columns: kept?.columns },
      { files, classId: kept?.id ?? "", shelved: this.#shelvedWith("") },
    );
  }

  #rename() {
    const name = this.#name.value.trim();
    if (this.#kept && name) this.library.amend("classes", this.#kept, { name });
    this.#showMenu(this.draft.design.classId);
  }
}

/** @type {Control} */
export const classInput = (socket) => new ClassChooser(socket);
