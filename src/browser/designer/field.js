import { problemText, problemsOf, sentence } from "../common/api.js";
import { fill, html, setAttributes } from "../common/dom.js";
import { chipsInput, fileInput, menuInput, switchInput, textInput } from "./inputs.js";
import { keyLabel } from "./labels.js";
/** @import { Problem } from "../common/types.js" */
/** @import { Draft, Value } from "./draft.js" */
/** @import { Input, Key, Socket } from "./inputs.js" */

/** @type {Record<string, (socket: Socket) => Input>} */
const INPUTS = {
  boolean: switchInput,
  choice: menuInput,
  "open-choice": menuInput,
  choices: chipsInput,
  file: fileInput,
  files: fileInput,
};

/** A key's label, control, help and problems. */
export class Field {
  #problems = html("div", { class: "message", "aria-live": "polite" });
  #shownProblems = "[]";

  /**
   * @param {Omit<Socket, "attempt">} socket
   * @param {(socket: Socket) => Input} makeInput
   */
  constructor(socket, makeInput = INPUTS[socket.key.value] ?? textInput) {
    const { key, id } = socket;
    this.key = key;
    this.input = makeInput({
      ...socket,
      attempt: (action) => action().catch((error) => this.showProblems(problemsOf(error))),
    });
    this.#problems.id = `${id}-problems`;
    this.element = html(
      "div",
      { class: "field", "data-key": key.name, "data-sort": key.value },
      html("label", { id: `${id}-label`, for: id }, keyLabel(key.name)),
      this.input.parts,
      html("p", { id: `${id}-help`, class: "help" }, key.help ? sentence(key.help) : []),
      this.#problems,
    );
    this.control = this.element.querySelector(`#${id}`);
    this.control?.setAttribute("aria-describedby", `${id}-problems ${id}-help`);
  }

  /** @param {Problem[]} problems */
  showProblems(problems) {
    // Redrawing the same message would make a screen reader repeat it at each keystroke.
    if (this.#shownProblems === JSON.stringify(problems)) return;
    this.#shownProblems = JSON.stringify(problems);
    const isInvalid = problems.some(({ severity }) => severity === "error");
    fill(
      this.#problems,
      problems.map((problem) => problemText(problem, placeOf(problem))),
    );
    if (this.control) setAttributes(this.control, { "aria-invalid": isInvalid && "true" });
    if (isInvalid) this.element.closest("details")?.setAttribute("open", "");
  }
}

/** What the engine calls the draft. */
export const DRAFT_FILE = "sudoku.yaml";

/**
 * Where a problem lies, in words; nothing for the draft, where its field tells.
 * @param {Problem} problem
 */
export function placeOf({ file, line }) {
  if (file === DRAFT_FILE) return "";
  return line ? `${file}, line ${line}` : file;
}

/**
 * Fields for the entries of a map, which leave its other entries as they are.
 * @param {Key[]} keys
 * @param {{id: string, draft: Draft, set: (map: Record<string, Value>) => void}} socket
 */
export function mapFields(keys, { id, draft, set }) {
  /** @type {Record<string, Value>} */
  let map = {};
  const fields = keys.map((key) => {
    const setEntry = (/** @type {Value | undefined} */ value) => {
      if (value === undefined) delete map[key.name];
      else map[key.name] = value;
      set({ ...map });
    };
    return new Field({ key, id: `${id}-${key.name}`, draft, set: setEntry });
  });
  return {
    element: html(
      "div",
      { class: "fields" },
      fields.map((field) => field.element),
    ),
    /** @type {(value: Value | undefined, fallbackOf: (key: Key) => Value) => void} */
    show(value, fallbackOf) {
      map = typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
      for (const { key, input } of fields) input.show(map[key.name], fallbackOf(key));
    },
  };
}
