// The modules that need no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { outline } from "../../src/browser/common/outline.js";
import { Game } from "../../src/browser/player/game.js";
import { chooseHint } from "../../src/browser/player/hints.js";

/** One row of three cells. */
const newGame = () =>
  new Game({
    board: { size: 3, span: 3, positions: [], houses: [{ kind: "row", cells: [0, 1, 2] }] },
    constraints: { marks: [], peers: [], spoken: [] },
    givens: "...",
    solution: "123",
  });

/** @type {import("../../src/browser/common/types.js").Step[]} */
const path = [
  { technique: "", text: "rules out", eliminations: [[2, 1]] },
  { technique: "", text: "first", placements: [[2, 3]], needs: [0] },
  { technique: "", text: "second", placements: [[0, 1]], needs: [0] },
  { technique: "", text: "third", placements: [[1, 2]] },
];

test("a hint gives the first placement that is missing, with the eliminations that still matter", () => {
  const game = newGame();
  assert.deepEqual(chooseHint(game, path, 0), { cell: 2, steps: [path[0], path[1]] });
  game.enter(2, 3);
  assert.deepEqual(chooseHint(game, path, 1), { cell: 0, steps: [path[2]] });
});

test("a hint claims no reason for a wrong cell that logic has not reached", () => {
  const game = newGame();
  game.enter(1, 3);
  assert.deepEqual(chooseHint(game, path, 1), { cell: 1, steps: [] });
});

test("a cage's outline is one loop that turns inner and outer corners cleanly", () => {
  const loop = outline(
    [
      [0, 0],
      [0, 1],
      [1, 0],
    ],
    10,
  );
  assert.equal(loop, "M10 10L100 10L190 10L190 90L90 90L90 190L10 190L10 100Z");
});
