import { button } from "../../common/controls.js";
import { html } from "../../common/dom.js";
import { entriesOf, isOn, plain } from "../design.js";
import { choiceLabel, say } from "../words.js";
/** @import { Value } from "../design.js" */
/** @import { Control } from "../field.js" */

/** Fallbacks that are no values: all of a puzzle file's, what the dates ask for, and whatever the book has. */
export const ALL = "\0all";
export const BY_DATES = "\0dates";
export const INHERITED = "\0inherited";

/**
 * A value on one line, unless it is too deep for that.
 * @param {Value | undefined} value
 */
export function oneLine(value = "") {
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
  if (document.activeElement !== field && field.value !== text) field.value = text;
}

/** @type {Control} */
export function textInput({ key, id, set }) {
  const field = html(key.value === "prose" ? "textarea" : "input", {
    id,
    dir: "auto",
    autocomplete: "off",
    rows: key.value === "prose" && 4,
    inputmode: key.value === "number" && "numeric",
    oninput: () => set(field.value.trim() || undefined, { typedIn: id }),
  });
  return {
    parts: [field],
    show(value, fallback) {
      const text = oneLine(value);
      showText(field, text ?? "");
      field.readOnly = text === undefined;
      const hint = {
        [ALL]: say("menu.all"),
        [BY_DATES]: say("count.dates"),
        year: say("count.dates"),
        page: say("count.page"),
      }[String(fallback)];
      field.placeholder = field.readOnly
        ? say("yaml.only")
        : (hint ?? (/^\d+$/.test(String(fallback)) ? String(fallback) : ""));
    },
  };
}

/** @type {Control} */
export function switchInput({ id, set }) {
  const box = html("input", { id, type: "checkbox", onchange: () => set(String(box.checked)) });
  return { parts: [box], show: (value, fallback) => (box.checked = isOn(value ?? fallback)) };
}

/**
 * A box that changes how a control works, and no value.
 * @param {string} label
 * @param {() => void} onchange
 */
export function modeSwitch(label, onchange = () => {}) {
  const box = html("input", { type: "checkbox", onchange });
  return { box, element: html("label", { class: "mode" }, box, label) };
}

/** @type {Control} */
export function rangeInput({ id, set }) {
  const oninput = () =>
    set(
      ends
        .map((end) => end.value.trim())
        .filter(Boolean)
        .join("-") || undefined,
      { typedIn: id },
    );
  const ends = ["from", "to"].map((end) =>
    html("input", {
      inputmode: "decimal",
      "aria-label": say(`range.${end}`),
      placeholder: say(`range.${end}`),
      oninput,
    }),
  );
  const group = html("div", { id, class: "range", role: "group", "aria-labelledby": `${id}-label` }, ends);
  return {
    parts: [group],
    show(value) {
      if (group.contains(document.activeElement)) return;
      const parts = (oneLine(value) ?? "").split(Array.isArray(value) ? ", " : /\s*(?:-|–|\.\.|to)\s*/);
      ends.forEach((end, index) => (end.value = parts[index] ?? ""));
    },
  };
}

/** @type {Control} */
export function levelsInput({ key, id, set }) {
  const { choices = [] } = key;
  /** @type {string[]} */
  let levels = [];
  let mayBeNone = false;
  const several = modeSwitch(say("levels.several"));
  const choose = (/** @type {string} */ level) => {
    const isPressed = levels.includes(level);
    const toggled = choices.filter((each) => levels.includes(each) !== (each === level));
    const next = several.box.checked || (isPressed && levels.length === 1) ? toggled : [level];
    if (next.length || mayBeNone) set(next.length > 1 ? next : next[0]);
  };
  const chips = choices.map((level) => button(choiceLabel(key.name, level), () => choose(level)));
  return {
    parts: [
      html("div", { id, class: "chips", role: "group", "aria-labelledby": `${id}-label` }, chips),
      several.element,
    ],
    show(value, fallback) {
      levels = entriesOf(value ?? fallback).map(plain);
      mayBeNone = fallback === ALL || fallback === BY_DATES;
      chips.forEach((chip, index) =>
        chip.setAttribute("aria-pressed", String(levels.includes(choices[index]))),
      );
    },
  };
}

/** @type {Control} Any of the choices, or else the default. */
export function chipsInput({ key, id, set }) {
  const { choices = [], fallback } = key;
  /** @type {string[]} */
  let chosen = [];
  const toggle = (/** @type {string} */ choice) => {
    const next = chosen.includes(choice) ? chosen.filter((other) => other !== choice) : [...chosen, choice];
    set(next.length ? next : fallback === "all" ? undefined : "none");
  };
  const automatic = button(say("menu.automatic"), () => set(undefined));
  const chips = choices.map((choice) => button(choiceLabel(key.name, choice), () => toggle(choice)));
  return {
    parts: [
      html("div", { id, class: "chips", role: "group", "aria-labelledby": `${id}-label` }, automatic, chips),
    ],
    show(value, inherited) {
      chosen = entriesOf(value).map(plain);
      automatic.hidden = inherited === "none";
      automatic.setAttribute("aria-pressed", String(value === undefined));
      chips.forEach((chip, index) =>
        chip.setAttribute("aria-pressed", String(chosen.includes(choices[index]))),
      );
    },
  };
}
