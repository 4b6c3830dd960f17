/** @import { Board, Constraints } from "./types.js" */

/** How records spell digits, from the blank up. */
export const SPELLING = ".123456789ABCDEFGHIJKLMNOP";

/** @param {string} line */
export const fromLine = (line) => [...line].map((character) => SPELLING.indexOf(character));

/** @param {number[]} digits */
export const toLine = (digits) => digits.map((digit) => SPELLING[digit]).join("");

/**
 * A set of digits is a number in which bit 0 stands for digit 1.
 * @param {number} digit
 */
export const bitOf = (digit) => 1 << (digit - 1);

/** @param {number} set */
export function digitsIn(set) {
  const digits = [];
  for (let digit = 1; bitOf(digit) <= set; digit++) if (set & bitOf(digit)) digits.push(digit);
  return digits;
}

/**
 * The other cells whose digits must differ from this one's.
 * @param {{board: Board, constraints: Constraints}} rules
 * @param {number} cell
 */
export function peersOf({ board, constraints }, cell) {
  const groups = [...board.houses.map((house) => house.cells), ...constraints.peers];
  return new Set(
    groups
      .filter((group) => group.includes(cell))
      .flat()
      .filter((other) => other !== cell),
  );
}

/**
 * The next cell in a direction, across gaps and round the edges.
 * @param {Board} board
 * @param {number} cell
 * @param {[number, number]} direction Rows down and columns right.
 */
export function neighbour({ positions, span }, cell, [down, right]) {
  let [row, column] = positions[cell];
  for (;;) {
    row = (row + down + span) % span;
    column = (column + right + span) % span;
    const found = positions.findIndex((position) => position[0] === row && position[1] === column);
    if (found >= 0) return found;
  }
}
