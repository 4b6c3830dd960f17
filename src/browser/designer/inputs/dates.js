import { html } from "../../common/dom.js";
import { entriesOf, plain } from "../design.js";
import { fieldGrid, mapFields } from "../field.js";
import { NEXT_YEAR } from "../presets.js";
import { choiceLabel, wording } from "../words.js";
import { showText } from "./basic.js";
/** @import { Control, Key } from "../field.js" */

/** As in the newspapers. */
const RISING_WEEK = ["easy", "easy", "medium", "medium", "hard", "hard", "expert"];

/** @param {number} day From 0 for Monday, as 1 January 2024 was one. */
const weekdayName = (day) =>
  new Date(2024, 0, 1 + day).toLocaleDateString(wording.language.code, { weekday: "long" });

/** @type {Control} */
function dayInput({ id, set }) {
  const field = html("input", {
    id,
    type: "date",
    oninput: () => set(field.value || undefined, { typedIn: id }),
  });
  return { parts: [field], show: (value) => showText(field, plain(value)) };
}

/**
 * @param {string[]} levels
 * @returns {Control}
 */
const weekdaysInput =
  (levels) =>
  ({ id, set, draft }) => {
    const box = html("input", {
      id,
      type: "checkbox",
      onchange: () => set(box.checked ? RISING_WEEK : undefined),
    });
    const menus = RISING_WEEK.map(() =>
      html(
        "select",
        { onchange: () => set(menus.map((menu) => menu.value)) },
        levels.map((value) => html("option", { value }, choiceLabel("difficulty", value))),
      ),
    );
    const days = menus.map((menu, day) => html("label", {}, weekdayName(day), menu));
    const week = html("div", { class: "week" }, days);
    return {
      parts: [box, week],
      show(value) {
        const chosen = entriesOf(value).map(plain);
        const every = plain(Object(draft.values.dates).every);
        box.checked = chosen.length > 0;
        week.hidden = !box.checked;
        box.closest(".field")?.toggleAttribute("hidden", every === "week" && !box.checked);
        menus.forEach((menu, day) => (menu.value = chosen[day] ?? RISING_WEEK[day]));
        days.forEach((label, day) => (label.hidden = every === "weekday" && day > 4));
      },
    };
  };

/**
 * @param {string[]} levels
 * @returns {Control}
 */
export const datesInput = (levels) => (socket) => {
  /** @type {Key[]} */
  const keys = [
    { name: "from", value: "date", control: dayInput },
    { name: "to", value: "date", control: dayInput },
    { name: "every", value: "choice", choices: ["day", "weekday", "week"], fallback: "day" },
    { name: "levels", value: "boolean", control: weekdaysInput(levels) },
  ].map((key) => ({ word: `dates_${key.name}`, ...key }));
  const details = mapFields(keys, socket);
  const grid = fieldGrid(details.fields);
  const box = html("input", {
    id: socket.id,
    type: "checkbox",
    onchange() {
      const { dates: earlier, ...others } = socket.draft.design.shelved;
      if (box.checked) socket.set(earlier ?? { from: `${NEXT_YEAR}-01-01` }, { shelved: others });
      else socket.set(undefined, { shelved: { ...others, dates: socket.draft.values.dates } });
    },
  });
  return {
    parts: [box, grid],
    show(value) {
      box.checked = value !== undefined && plain(value) !== "none";
      grid.hidden = !box.checked;
      details.show(typeof value === "string" ? { from: value } : value, ({ fallback = "" }) => fallback);
    },
  };
};
