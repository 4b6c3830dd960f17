import { fromLine, toLine } from "../common/board.js";
/** @import { PuzzleRecord } from "../common/site.js" */
/** @import { Candidate, Step } from "../common/types.js" */

/**
 * A puzzle part of the way. Positions are never changed, so undoing is going back to an earlier one.
 * @typedef {object} Position
 * @property {PuzzleRecord} record With the digits that the user gave.
 * @property {string} digits With those of the steps too.
 * @property {Candidate[]} removed What the steps have ruled out.
 */

/**
 * @param {PuzzleRecord} record
 * @returns {Position}
 */
export function startOf(record) {
  // A record's id and count would be wrong after the first edit.
  const rules = Object.entries(record).filter(([field]) => !["id", "clues"].includes(field));
  return {
    record: /** @type {PuzzleRecord} */ (Object.fromEntries(rules)),
    digits: record.puzzle,
    removed: [],
  };
}

/**
 * @param {string} line
 * @param {Candidate[]} placements
 */
function withPlaced(line, placements) {
  const digits = fromLine(line);
  for (const [cell, digit] of placements) digits[cell] = digit;
  return toLine(digits);
}

/**
 * Types a digit, or a blank. What was ruled out may have rested on the old one.
 * @param {Position} position
 * @param {Candidate} typed
 * @returns {Position}
 */
export const withTyped = ({ record, digits }, typed) => ({
  record: { ...record, puzzle: withPlaced(record.puzzle, [typed]) },
  digits: withPlaced(digits, [typed]),
  removed: [],
});

/**
 * @param {Position} position
 * @param {Step} step
 * @returns {Position}
 */
export const withStep = ({ record, digits, removed }, step) => ({
  record,
  digits: withPlaced(digits, step.placements ?? []),
  removed: [...removed, ...(step.eliminations ?? [])],
});
