import { ask } from "../../common/api.js";
import { button } from "../../common/controls.js";
import { fill, html } from "../../common/dom.js";
import { saveFile } from "../delivery.js";
import { plain } from "../design.js";
import { choiceLabel, say, texts } from "../words.js";
import { ALL, INHERITED, textInput } from "./basic.js";
import { filesInput } from "./files.js";
/** @import { Value } from "../design.js" */
/** @import { Control, Input, Socket } from "../field.js" */

/**
 * An entry of a menu that brings up a control of its own.
 * @typedef {{label: string, input: Input, help?: string, holds: (value: Value) => boolean}} Extra
 */

/** Their own values are files. */
const WITH_OWN_FILE = ["language", "printer"];

/**
 * @param {Socket} socket
 * @param {Extra[]} extras The last one takes any value that is no choice.
 * @returns {Input}
 */
export function menuWith({ key, id, set, draft }, extras) {
  const automatic = html("option", { value: "" });
  const extraOptions = extras.map(({ label }, index) => html("option", { value: `\0${index}` }, label));
  const rows = extras.map(({ input, help = "" }) =>
    html("div", { class: "own" }, input.parts, html("span", { class: "help" }, help)),
  );
  /** An extra that has been chosen, while the value is still the one from before. */
  let opened = { index: -1, value: "" };
  let shownValue = "";
  let shownChoices = "";
  const showRow = (/** @type {number} */ shown) =>
    rows.forEach((row, index) => (row.hidden = index !== shown));
  const onchange = () => {
    opened = { index: extraOptions.indexOf(select.selectedOptions[0]), value: shownValue };
    showRow(opened.index);
    if (opened.index < 0) set(select.value || undefined);
  };
  const select = html("select", { id, onchange });
  const options = (/** @type {string[]} */ choices) =>
    choices.map((choice) => html("option", { value: choice }, choiceLabel(key.name, choice)));

  /** A printer's trims come before the usual papers, and its stocks and bindings take the place of the usual. */
  function offer() {
    const { choices: usual = [] } = key;
    const printers = draft.choices[key.name];
    const trims = key.name === "paper" && printers?.length ? printers : [];
    const choices = key.name === "paper" ? [...trims, ...usual] : (printers ?? usual);
    if (shownChoices === String(choices) && select.length) return choices;
    shownChoices = String(choices);
    const grouped = [
      html("optgroup", { label: say("menu.trims") }, options(trims)),
      html("optgroup", { label: say("menu.papers") }, options(usual)),
    ];
    fill(select, automatic, trims.length ? grouped : options(choices), extraOptions);
    return choices;
  }

  return {
    parts: [select, ...rows],
    show(value, fallback) {
      const choices = offer();
      const known = (/** @type {Value} */ text) => choices.find((choice) => choice === plain(text));
      shownValue = JSON.stringify(value ?? null);
      const focused = rows.findIndex((row) => row.contains(document.activeElement));
      const holder = value === undefined || known(value) ? -1 : extras.findIndex(({ holds }) => holds(value));
      const extra =
        opened.index >= 0 && opened.value === shownValue ? opened.index : focused >= 0 ? focused : holder;
      select.value = extra >= 0 ? extraOptions[extra].value : (known(value ?? fallback) ?? "");
      select.closest(".field")?.toggleAttribute("hidden", !choices.length && value === undefined);
      automatic.hidden = automatic.disabled = known(fallback) !== undefined;
      automatic.text = say(
        { none: "menu.none", [ALL]: "menu.all", [INHERITED]: "sections.inherited" }[String(fallback)] ??
          "menu.automatic",
      );
      showRow(extra);
      extras.forEach(({ input }, index) => input.show(index === holder ? value : undefined, ""));
      for (const option of extraOptions)
        option.hidden = option.disabled = key.value === "choice" && extra < 0;
    },
  };
}

/**
 * A control that stands under a menu, and shares its label.
 * @param {Control} control
 * @param {Socket} socket
 */
export function underMenu(control, socket, suffix = "own") {
  const input = control({ ...socket, id: `${socket.id}-${suffix}` });
  const [first] = input.parts;
  if (first instanceof HTMLInputElement) first.setAttribute("aria-labelledby", `${socket.id}-label`);
  return input;
}

/** @type {Control} */
export function menuInput(socket) {
  const { name } = socket.key;
  const takesFile = WITH_OWN_FILE.includes(name);
  const label = say(takesFile ? "menu.own_file" : "menu.other");
  const help = texts[`own.${name.replace("solutions_", "")}`];
  const input = underMenu(takesFile ? filesInput : textInput, socket);
  const saveEnglish = () =>
    socket.attempt(async () => saveFile(new Blob([await ask("english", {})]), "en.yaml"));
  if (name === "language") input.parts.push(button(say("language.save"), saveEnglish, { class: "link" }));
  return menuWith(socket, [{ label, help, input, holds: () => true }]);
}

/** @type {Control} */
export const marginsInput = (socket) =>
  menuInput({
    ...socket,
    key: { ...socket.key, choices: ["10mm", "15mm", "20mm", "25mm", "0.5in", "0.75in", "1in"] },
  });
