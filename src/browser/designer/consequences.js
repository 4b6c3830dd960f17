// What else must change with a key, for the form to mean what it shows.
import { entriesOf, plain } from "./design.js";
/** @import { Value, Values } from "./design.js" */
/** @import { Draft } from "./draft.js" */

/** With a puzzle file, these choose among its puzzles. */
export const FILTERS = ["size", "variant", "operations", "difficulty", "count", "clues", "rating", "require"];

/** @param {string[]} keys */
const removed = (keys) => Object.fromEntries(keys.map((key) => [key, undefined]));

/**
 * The keys that the dates stand in for.
 * @param {Value | undefined} dates
 */
export function decidedByDates(dates) {
  const { to, levels } = Object(dates);
  return [...(to ? ["count"] : []), ...(levels ? ["difficulty"] : [])];
}

/**
 * @param {string} key
 * @param {Value | undefined} value
 * @param {Draft} draft As it was before.
 * @returns {Values}
 */
export function consequencesOf(key, value, { values, defaults }) {
  const isNew = value !== undefined && values[key] === undefined;
  if (key === "source" && isNew) return removed(FILTERS);
  if (key === "dates") return values.sections ? {} : removed(decidedByDates(value));
  if (key === "printer") return removed(["stock", "binding", "spine"]);
  if ((key === "copyright" || key === "isbn") && isNew) {
    const [front, back] = ["front", "back"].map((end) => [...entriesOf(values[end] ?? defaults[end])]);
    if ([...front, ...back].some((page) => plain(page) === "copyright")) return {};
    front.splice(front.findIndex((page) => plain(page) === "title") + 1, 0, "copyright");
    return { front };
  }
  return {};
}
