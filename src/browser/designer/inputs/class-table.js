import { button } from "../../common/controls.js";
import { fill, html } from "../../common/dom.js";
import { choiceLabel, keyLabel, languages, say, wording } from "../words.js";
import { modeSwitch } from "./basic.js";

/**
 * With its line in a list that was read.
 * @typedef {{name: string, level: string, size?: string, language?: string, line?: number}} Pupil
 */

const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"];
const SIZES = ["4", "6", "8", "9", "10", "12", "16"];

/** @param {Pupil[]} pupils */
const haveMore = (pupils) => pupils.some(({ size, language }) => size || language);

/** @param {Pupil[]} pupils */
export function asCsv(pupils) {
  const rows = pupils.map(({ name, level, size, language }) => [
    `"${name.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`,
    level,
    size,
    language,
  ]);
  const columns = haveMore(pupils) ? 4 : 2;
  return [["Name", "Level", "Size", "Language"], ...rows]
    .map((row) => `${row.slice(0, columns).join(",")}\n`)
    .join("");
}

/** A row for each pupil, and an empty one for the next. */
export class ClassTable {
  #body = html("tbody");
  /** @type {Map<Element, () => Pupil>} */
  #readers = new Map();
  /** Shows the menus for size and language. Without them, nobody has either. */
  more = modeSwitch(say("class.more"), () => {
    const { pupils } = this;
    const kept = this.more.box.checked ? pupils : pupils.map(({ name, level }) => ({ name, level }));
    this.show(kept);
    if (haveMore(pupils)) this.onEdit(kept);
  });

  /**
   * @param {(pupils: Pupil[], typedIn?: string) => void} onEdit
   * @param {(text: string) => void} onPaste Of several lines.
   */
  constructor(onEdit, onPaste) {
    this.onEdit = onEdit;
    this.onPaste = onPaste;
    const head = html(
      "tr",
      {},
      html("td"),
      ["class.pupil", "class.level"].map((key) => html("th", { scope: "col" }, say(key))),
      html("td"),
    );
    this.element = html("div", { class: "pupils" }, html("table", {}, html("thead", {}, head), this.#body));
  }

  /** Those that have a name. */
  get pupils() {
    return [...this.#readers.values()].map((read) => read()).filter(({ name }) => name);
  }

  /** The line that each row gets in `asCsv`, which has a header, and none for a row without a name. */
  get lines() {
    let line = 1;
    return [...this.#readers.values()].map((read) => (read().name ? ++line : undefined));
  }

  /** @param {Pupil[]} pupils */
  show(pupils) {
    this.#readers.clear();
    fill(this.#body);
    this.more.box.checked ||= haveMore(pupils);
    for (const pupil of [...pupils, { name: "", level: "" }]) this.#addRow(pupil);
  }

  /**
   * @param {string} key The book's, which the pupil's choice replaces.
   * @param {string[]} usual
   * @param {string | undefined} chosen
   * @param {string} label
   */
  #menu(key, usual, chosen, label) {
    const choices = [...new Set([...usual, ...(chosen ? [chosen] : [])])];
    return html("select", { "aria-label": label, onchange: () => this.onEdit(this.pupils) }, [
      html("option", { value: "" }, key === "difficulty" ? "–" : `${keyLabel(key)}…`),
      ...choices.map((value) =>
        html("option", { value, selected: value === chosen }, choiceLabel(key, value)),
      ),
    ]);
  }

  /** @param {Pupil} pupil */
  #addRow(pupil) {
    const number = this.#readers.size + 1;
    const label = say("class.pupil_label", { number });
    // Some browsers check spelling on their makers' servers.
    const name = html("input", {
      dir: "auto",
      spellcheck: "false",
      autocomplete: "off",
      value: pupil.name,
      "aria-label": label,
      placeholder: say("class.add"),
    });
    const level = this.#menu("difficulty", LEVELS, pupil.level, say("class.level_label", { name: label }));
    const size = this.#menu("size", SIZES, pupil.size, say("class.size_label", { name: label }));
    const language = this.#menu(
      "language",
      languages,
      pupil.language,
      say("class.language_label", { name: label }),
    );
    const remove = () => {
      this.#readers.delete(row);
      this.show(this.pupils);
      this.#body.children[Math.min(number, this.#readers.size) - 1].querySelector("input")?.focus();
      this.onEdit(this.pupils);
    };
    const row = html("tr", {}, [
      html("th", { scope: "row" }, wording.number(number)),
      html("td", {}, name, this.more.box.checked && size),
      html("td", {}, level, this.more.box.checked && language),
      html(
        "td",
        {},
        button("", remove, {
          icon: "cross",
          class: "quiet",
          "aria-label": say("action.remove", { name: label }),
        }),
      ),
    ]);
    name.addEventListener("input", () => {
      if (!row.nextElementSibling) this.#addRow({ name: "", level: "" });
      this.onEdit(this.pupils, label);
    });
    name.addEventListener(
      "keydown",
      ({ key, isComposing }) =>
        key === "Enter" && !isComposing && row.nextElementSibling?.querySelector("input")?.focus(),
    );
    name.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\n\t]/.test(text.trim())) return;
      event.preventDefault();
      this.onPaste(text);
    });
    this.#readers.set(row, () => ({
      name: name.value.trim(),
      level: level.value,
      size: size.value,
      language: language.value,
    }));
    this.#body.append(row);
  }
}
