// What else must change with a key, for the form to mean what it shows.
import { ask } from "../common/api.js";
import { nearestOffer } from "../common/site.js";
import { entriesOf, plain } from "./design.js";
/** @import { Value, Values } from "./design.js" */
/** @import { Draft } from "./draft.js" */

/** With a puzzle file, these choose among its puzzles. */
export const FILTERS = ["size", "variant", "operations", "difficulty", "count", "clues", "rating", "require"];

/** @type {{kinds: import("../common/site.js").Offer[]}} */
const { kinds } = await ask("setup", {});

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
 * The size and levels nearest to the chosen ones that a variant has, where those are not.
 * @param {string} variant
 * @param {Values} values
 * @returns {Values}
 */
function fittedTo(variant, values) {
  const wish = parseInt(String(values.size ?? 9));
  const { variant: found, size, levels } = nearestOffer(kinds, variant, wish);
  if (found !== variant) return {};
  const asked = entriesOf(values.difficulty ?? []).map(String);
  const kept = asked.filter((level) => levels.includes(plain(level)));
  return {
    ...(size !== wish && { size: String(size) }),
    ...(kept.length < asked.length && { difficulty: kept.length ? kept : levels[levels.length - 1] }),
  };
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
  if (key === "variant" && !values.source && !values.sections)
    return fittedTo(String(value ?? "classic"), values);
  if (key === "sections") return removed(["weeks"]);
  // A screen has a shape of its own, and room for one grid.
  if (key === "template" && value === "slides") return removed(["paper", "orientation", "layout"]);
  if (key === "template" && plain(values.paper) === "widescreen") return removed(["paper"]);
  if (key === "printer") return removed(["stock", "binding", "spine"]);
  if ((key === "copyright" || key === "isbn") && isNew) {
    const [front, back] = ["front", "back"].map((end) => [...entriesOf(values[end] ?? defaults[end])]);
    if ([...front, ...back].some((page) => plain(page) === "copyright")) return {};
    front.splice(front.findIndex((page) => plain(page) === "title") + 1, 0, "copyright");
    return { front };
  }
  return {};
}
