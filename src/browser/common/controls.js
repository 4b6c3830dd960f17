import { html, svg } from "./dom.js";

/** Strokes on a square of 24 units. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  undo: "M8 5L4 9l4 4M4 9h10.5a5.5 5.5 0 010 11H9",
  redo: "M16 5l4 4-4 4M20 9H9.5a5.5 5.5 0 000 11H15",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  books: "M4 4h4v16H4zM8 7h4v13H8zM14 6.5l3.5-1L21 19l-3.5 1z",
  erase: "M9 20l-5-5L14 5l7 7-8 8zM9 20h11M8.5 10.5l7 7",
  notes: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.5 0 0112 0c0 3.5-3.5 4.5-3.5 6.5z",
  check: "M4 13l5 5L20 7",
  plus: "M12 5v14M5 12h14",
  cross: "M6 6l12 12M18 6L6 18",
  zoom: "M4 10.5a6.5 6.5 0 1013 0 6.5 6.5 0 00-13 0M15.5 15.5L21 21M8 10.5h5M10.5 8v5",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  picture: "M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 9h.01",
  again: "M20 4v5h-5M19.5 9A8 8 0 1020 13",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return svg("svg", { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, [
    svg("path", { d: ICONS[name] }),
  ]);
}

/**
 * @param {string} label
 * @param {() => void} action
 * @param {import("./dom.js").Attributes & {icon?: keyof typeof ICONS}} options
 */
export function button(label, action, { icon: name, ...attributes } = {}) {
  const element = html("button", { type: "button", ...attributes }, name && icon(name), label);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || action());
  return element;
}

/**
 * A labelled menu.
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} chosen
 * @param {(value: string) => unknown} choose
 */
export function menu(label, choices, chosen, choose) {
  const select = html(
    "select",
    { "aria-label": label, "data-focus": label, onchange: () => choose(select.value) },
    choices.map(([value, text]) => html("option", { value, selected: value === chosen }, text)),
  );
  return html("label", { class: "menu" }, html("span", {}, label), select);
}

/**
 * Runs `redraw`, and gives the focus to the new control that has the old one's `data-focus`.
 * @param {() => void} redraw
 */
export function keepingFocus(redraw) {
  const name = document.activeElement?.getAttribute("data-focus");
  redraw();
  const heir = name && document.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
}

/**
 * Asks before a step that cannot be undone. Escape and the focused button both decline.
 * @param {{question: string, yes: string, no: string}} words
 * @returns {Promise<boolean>}
 */
export function askFirst({ question, yes, no }) {
  const dialog = html("dialog", { "aria-label": question }, [
    html("p", {}, question),
    html("div", { class: "row end" }, [
      button(no, () => dialog.close(), { autofocus: true }),
      button(yes, () => dialog.close("yes"), { class: "primary" }),
    ]),
  ]);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
