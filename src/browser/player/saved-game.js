// Saved progress. Every later release must go on reading format 1.
import { fromLine, toLine } from "../common/board.js";
import { recall, remember } from "../common/storage.js";
import { Game } from "./game.js";
/** @import { Puzzle } from "../common/types.js" */

const SAVE_FORMAT = 1;

/** @type {(value: any, limit?: number) => boolean} */
const isBelow = (value, limit = Infinity) => Number.isSafeInteger(value) && value >= 0 && value < limit;

/** @type {(list: any, test: (item: any, index: number) => boolean) => boolean} */
const isListOf = (list, test) => Array.isArray(list) && list.every(test);

/**
 * @param {any} saved
 * @param {Game} fresh
 */
function isSound(saved, { givens, puzzle }) {
  /** @type {(cell: any, digit: any, notes: any) => boolean} */
  const fits = (cell, digit, notes) =>
    isBelow(cell, givens.length) &&
    isBelow(digit, puzzle.board.size + 1) &&
    isBelow(notes, 2 ** puzzle.board.size) &&
    (!givens[cell] || digit === givens[cell]);
  const isChange = (/** @type {any} */ change) =>
    isListOf(change, (was) => Array.isArray(was) && fits(was[0], was[1], was[2])) && change.length > 0;
  return (
    saved?.format === SAVE_FORMAT &&
    typeof saved.digits === "string" &&
    saved.digits.length === givens.length &&
    Array.isArray(saved.notes) &&
    saved.notes.length === givens.length &&
    fromLine(saved.digits).every((digit, cell) => fits(cell, digit, saved.notes[cell])) &&
    isListOf(saved.history, isChange) &&
    [saved.mistakes, saved.hints, saved.seconds].every((count) => isBelow(count))
  );
}

/**
 * The puzzle's saved game, or a fresh one if there is none or it is damaged.
 * @param {Puzzle} puzzle
 */
export function loadGame(puzzle) {
  const game = new Game(puzzle);
  const saved = recall(`game:${puzzle.id}`);
  if (!isSound(saved, game)) return game;
  const { notes, history, mistakes, hints, seconds } = saved;
  Object.assign(game, { digits: fromLine(saved.digits), notes, history, mistakes, hints, seconds });
  game.revealed = saved.revealed === true && game.finished;
  return game;
}

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
export function saveGame(puzzle, game) {
  const { notes, mistakes, hints, revealed } = game;
  remember(`game:${puzzle.id}`, {
    format: SAVE_FORMAT,
    digits: toLine(game.digits),
    notes,
    // A finished game cannot be undone, and the store is small.
    history: game.finished ? [] : game.history,
    mistakes,
    hints,
    seconds: Math.floor(game.seconds),
    revealed,
  });
}
