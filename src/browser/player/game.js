// The rules of play. Nothing here knows of a page, a clock or a store.
import { bitOf, fromLine, peersOf } from "../common/board.js";
/** @import { Puzzle } from "../common/types.js" */

/** @typedef {[cell: number, digit: number, notes: number][]} Change What some cells held before a move. */

export class Game {
  mistakes = 0;
  hints = 0;
  seconds = 0;
  /** Whether Solve, rather than the player, filled the grid. */
  revealed = false;
  /** @type {Change[]} */
  history = [];

  /** @param {Pick<Puzzle, "board" | "constraints" | "checks" | "givens" | "solution">} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.givens = fromLine(puzzle.givens);
    this.solution = fromLine(puzzle.solution);
    this.digits = [...this.givens];
    this.notes = this.givens.map(() => 0);
  }

  get finished() {
    return this.digits.every((_, cell) => this.isRight(cell));
  }

  /** @param {number} cell */
  isRight(cell) {
    return this.digits[cell] === this.solution[cell];
  }

  /** @param {number} cell */
  isWrong(cell) {
    return this.digits[cell] > 0 && !this.isRight(cell);
  }

  /** The cells of each constraint that is full, and that its one wrong digit breaks. */
  get broken() {
    return (this.puzzle.checks ?? []).flatMap(([cells, fitting]) => {
      const [cell, ...more] = cells.filter((each) => !this.isRight(each));
      if (cell === undefined || more.length || !this.digits[cell]) return [];
      return fitting[cells.indexOf(cell)] & bitOf(this.digits[cell]) ? [] : [cells];
    });
  }

  /**
   * Writes a digit, or erases it if the cell holds it already.
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    if (this.#isLocked(cell)) return;
    if (this.digits[cell] === digit) {
      this.erase(cell);
    } else if (digit === this.solution[cell]) {
      const noting = [...peersOf(this.puzzle, cell)].filter((peer) => this.notes[peer] & bitOf(digit));
      this.#record([cell, ...noting]);
      this.digits[cell] = digit;
      this.notes[cell] = 0;
      for (const peer of noting) this.notes[peer] &= ~bitOf(digit);
    } else {
      // The cell's own notes stay too, and show again when the digit is erased.
      this.#record([cell]);
      this.digits[cell] = digit;
      this.mistakes++;
    }
  }

  /**
   * @param {number} cell
   * @param {number} digit
   */
  toggleNote(cell, digit) {
    if (this.#isLocked(cell) || this.digits[cell]) return;
    this.#record([cell]);
    this.notes[cell] ^= bitOf(digit);
  }

  /**
   * Takes out the cell's digit, or else its notes.
   * @param {number} cell
   */
  erase(cell) {
    if (this.#isLocked(cell) || !(this.digits[cell] || this.notes[cell])) return;
    this.#record([cell]);
    if (this.digits[cell]) this.digits[cell] = 0;
    else this.notes[cell] = 0;
  }

  /** @returns {number | undefined} The cell of the move that was taken back. */
  undo() {
    const change = this.finished ? undefined : this.history.pop();
    for (const [cell, digit, notes] of change ?? []) [this.digits[cell], this.notes[cell]] = [digit, notes];
    return change?.[0][0];
  }

  /**
   * Fills an empty or wrong cell with its answer.
   * @param {number} cell
   */
  hint(cell) {
    this.hints++;
    this.enter(cell, this.solution[cell]);
  }

  reveal() {
    this.revealed = true;
    this.digits = [...this.solution];
    this.notes.fill(0);
  }

  /** @param {number} cell */
  #isLocked(cell) {
    return this.givens[cell] > 0 || this.finished;
  }

  /** @param {number[]} cells */
  #record(cells) {
    this.history.push(cells.map((cell) => [cell, this.digits[cell], this.notes[cell]]));
  }
}
