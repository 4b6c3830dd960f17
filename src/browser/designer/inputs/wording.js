// The controls for the words around the grids.
import { html } from "../../common/dom.js";
import { baseName } from "../design.js";
import { showText, textInput } from "./basic.js";
import { filesInput } from "./files.js";
/** @import { Control } from "../field.js" */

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

/** @type {Control} */
export const proseInput = (socket) => textInput({ ...socket, key: { ...socket.key, value: "prose" } });
