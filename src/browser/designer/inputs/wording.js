// The controls for the words around the grids.
import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { baseName, entriesOf, plain } from "../design.js";
import { choiceLabel, say } from "../words.js";
import { showText } from "./basic.js";
import { filesInput } from "./files.js";
/** @import { Control } from "../field.js" */

/** @type {Control} */
export function notesInput({ key, id, set }) {
  const { choices = [] } = key;
  /** @type {string[]} */
  let notes = [];
  const toggle = (/** @type {string} */ note) => {
    const next = notes.includes(note) ? notes.filter((other) => other !== note) : [...notes, note];
    set(next.length ? next : "none");
  };
  const automatic = button(say("menu.automatic"), () => set(undefined));
  const chips = choices.map((note) => button(choiceLabel(key.name, note), () => toggle(note)));
  return {
    parts: [
      html("div", { id, class: "chips", role: "group", "aria-labelledby": `${id}-label` }, automatic, chips),
    ],
    show(value) {
      notes = entriesOf(value).map(plain);
      automatic.setAttribute("aria-pressed", String(value === undefined));
      chips.forEach((chip, index) =>
        chip.setAttribute("aria-pressed", String(notes.includes(choices[index]))),
      );
    },
  };
}

/** @type {Control} Typed one a line, or a file of such lines. */
export function linesInput(socket) {
  const { id, set, draft } = socket;
  const oninput = () => {
    const lines = text.value.split("\n").map((line) => line.trim());
    set(lines.some(Boolean) ? lines.filter(Boolean) : undefined, { typedIn: id });
  };
  const text = html("textarea", { id, rows: 4, dir: "auto", oninput });
  const file = filesInput({ ...socket, id: `${id}-file` });
  const fileRow = html("div", { class: "own" }, file.parts);
  return {
    parts: [text, fileRow],
    show(value) {
      const isFile =
        typeof value === "string" &&
        (Object.hasOwn(draft.design.files, baseName(value)) || /\.txt$/i.test(value));
      text.hidden = isFile;
      fileRow.hidden = !isFile && value !== undefined;
      showText(text, isFile ? "" : [value ?? []].flat().join("\n"));
      file.show(isFile ? value : undefined, "");
    },
  };
}
