// Hints follow the solution path that the engine worked out and explained.
/** @import { Step } from "../common/types.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {string} packed
 * @returns {Promise<Step[]>} Empty in a browser too old to inflate it; hints then come without reasons.
 */
export async function unpackPath(packed) {
  if (!("DecompressionStream" in globalThis)) return [];
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * The cell to fill, and the steps that lead to it from this position; none if logic does not reach it yet.
 *
 * The path's first placement that the player lacks holds here, since all before it are on the grid.
 * A wrong digit under the cursor goes first even so: that is the cell the player is asking about.
 * @param {Game} game
 * @param {Step[]} path
 * @param {number} selected
 * @returns {{cell: number, steps: Step[]}}
 */
export function chooseHint(game, path, selected) {
  const openCell = (/** @type {Step} */ step) => step.placements?.find(([cell]) => !game.isRight(cell))?.[0];
  const next = path.find((step) => openCell(step) !== undefined);
  const reached = next && openCell(next);
  const firstOpen = game.isRight(selected)
    ? game.digits.findIndex((_, cell) => !game.isRight(cell))
    : selected;
  const cell = game.isWrong(selected) ? selected : (reached ?? firstOpen);
  if (!next || cell !== reached) return { cell, steps: [] };
  const groundwork = (next.needs ?? [])
    .map((index) => path[index])
    .filter((step) => step.eliminations?.some(([other]) => !game.isRight(other)));
  return { cell, steps: [...groundwork, next] };
}
