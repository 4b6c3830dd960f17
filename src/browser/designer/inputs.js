// One control for each sort of value in the table of keys.
import { button, icon } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { choiceLabel } from "./labels.js";
/** @import { Value } from "./draft.js" */

/**
 * A row of the table of keys.
 * @typedef {object} Key
 * @property {string} name
 * @property {string} value Its sort.
 * @property {string[]} choices
 * @property {string} fallback
 * @property {string} help
 * @property {string} [group]
 * @property {boolean} [makesPuzzles]
 */

/**
 * What a control is given.
 * @typedef {object} Socket
 * @property {Key} key
 * @property {string} id For the element that its label names.
 * @property {(value: Value | undefined) => void} set
 * @property {(action: () => Promise<unknown>) => void} attempt Shows a failure beside the control.
 * @property {import("./draft.js").Draft} draft
 */

/**
 * @typedef {object} Input
 * @property {import("../common/dom.js").Child[]} parts
 * @property {(value: Value | undefined, fallback: Value) => void} show
 */

const OTHER = "\0other";

/** @param {Value | undefined} value */
export const plain = (value) =>
  typeof value === "string" ? value.trim().toLowerCase().replace(/[ _]/g, "-") : "";

/** @param {Value | undefined} value */
export const isOn = (value) => typeof value === "object" || ["true", "yes", "on"].includes(plain(value));

/**
 * A value on one line, unless it is too deep for that.
 * @param {Value | undefined} value
 */
function oneLine(value = "") {
  if (typeof value === "string") return value;
  return Array.isArray(value) && value.every((item) => typeof item === "string")
    ? value.join(", ")
    : undefined;
}

/**
 * Leaves alone what is being typed.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 */
export function showText(field, text) {
  if (document.activeElement !== field) field.value = text;
}

/**
 * A button that asks for files.
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 * @param {import("../common/dom.js").Attributes} attributes
 */
export function filePicker(label, take, attributes = {}) {
  const onchange = () => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length) take(files);
  };
  const input = html("input", { type: "file", class: "unseen", onchange, ...attributes });
  return html("label", { class: "button" }, icon("upload"), label, input);
}

/** @type {(socket: Socket) => Input} */
export function textInput({ key, id, set }) {
  const field = html(key.value === "prose" ? "textarea" : "input", {
    id,
    dir: "auto",
    autocomplete: "off",
    inputmode: key.value === "number" && "numeric",
    oninput: () => set(field.value.trim() || undefined),
  });
  return {
    parts: [field],
    show(value, fallback) {
      const text = oneLine(value);
      showText(field, text ?? "");
      field.readOnly = text === undefined;
      field.placeholder = field.readOnly
        ? "set in the config file"
        : fallback === "none"
          ? ""
          : (oneLine(fallback) ?? "");
    },
  };
}

/** @type {(socket: Socket) => Input} */
export function switchInput({ id, set }) {
  const box = html("input", { id, type: "checkbox", onchange: () => set(String(box.checked)) });
  return { parts: [box], show: (value, fallback) => (box.checked = isOn(value ?? fallback)) };
}

/** @type {(socket: Socket) => Input} */
export function menuInput(socket) {
  const { key, id, set } = socket;
  const own = textInput({ ...socket, id: `${id}-own` });
  const ownRow = html("label", { class: "own" }, html("span", {}, key.help), own.parts);
  const automatic = html("option", { value: "" }, "Automatic");
  const other = html("option", { value: OTHER }, "Other…");
  const onchange = () => {
    ownRow.hidden = select.value !== OTHER;
    if (ownRow.hidden) set(select.value || undefined);
  };
  const options = key.choices.map((choice) =>
    html("option", { value: choice }, choiceLabel(key.name, choice)),
  );
  const select = html("select", { id, onchange }, automatic, options, other);
  return {
    parts: [select, ownRow],
    show(value, fallback) {
      const known = (/** @type {Value} */ text) => key.choices.find((choice) => choice === plain(text));
      const isTyping = ownRow.contains(document.activeElement);
      select.value = isTyping
        ? OTHER
        : value === undefined
          ? (known(fallback) ?? "")
          : (known(value) ?? OTHER);
      automatic.hidden = automatic.disabled = known(fallback) !== undefined;
      automatic.text = fallback === "none" ? "None" : "Automatic";
      ownRow.hidden = select.value !== OTHER;
      other.hidden = other.disabled = ownRow.hidden && key.value === "choice";
      own.show(ownRow.hidden ? undefined : value, "");
    },
  };
}

/**
 * Entries that are no choice, such as pages of the user's own, stay where they are.
 * @type {(socket: Socket) => Input}
 */
export function chipsInput({ key, id, set }) {
  /** @type {Value[]} */
  let items = [];
  const rank = (/** @type {Value} */ item) => key.choices.indexOf(plain(item));
  const toggle = (/** @type {string} */ choice) => {
    const next = items.filter((item) => plain(item) !== choice);
    const later = items.findIndex((item) => rank(item) > rank(choice));
    if (next.length === items.length) next.splice(later < 0 ? next.length : later, 0, choice);
    items = next;
    set(next.length || key.name !== "difficulty" ? next : undefined);
  };
  const chips = key.choices.map((choice) => button(choiceLabel(key.name, choice), () => toggle(choice)));
  return {
    parts: [html("div", { id, class: "chips", role: "group", "aria-labelledby": `${id}-label` }, chips)],
    show(value, fallback) {
      const shown = value ?? fallback;
      const words = typeof shown === "string" ? shown.split(",") : [];
      if (Array.isArray(shown)) items = shown;
      else if (words.length && words.every((word) => rank(word) >= 0)) items = words.map(plain);
      else items = value === undefined || plain(value) === "none" ? [] : [value];
      chips.forEach((chip, index) =>
        chip.setAttribute("aria-pressed", String(items.some((item) => rank(item) === index))),
      );
    },
  };
}

/** @type {(socket: Socket) => Input} */
export function fileInput({ key, id, set, attempt, draft }) {
  const multiple = key.value === "files";
  const take = (/** @type {File[]} */ files) =>
    attempt(async () => {
      await draft.attachments.add(files);
      set(multiple ? files.map(({ name }) => name) : files[0].name);
    });
  const picker = filePicker("Choose…", take, { id, multiple });
  const name = html("span", { class: "file-name" });
  const clear = () => {
    picker.control?.focus();
    set(undefined);
  };
  const remove = button("", clear, { icon: "cross", "aria-label": "Remove the file", class: "quiet" });
  return {
    parts: [html("div", { class: "file" }, picker, name, remove)],
    show(value) {
      fill(name, oneLine(value) ?? "set in the config file");
      remove.hidden = value === undefined;
    },
  };
}
