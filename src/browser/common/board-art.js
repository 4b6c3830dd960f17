// The parts of a grid that never change: lines, blocks, diagonals and the marks of rules.
import { svg } from "./dom.js";
import { BLOCK_INSET, markArt } from "./mark-art.js";
import { UNIT, outline } from "./outline.js";
/** @import { Board, Constraints, HiddenWord, Mark } from "./types.js" */

/**
 * How far inside its square each cell is drawn.
 * @param {Constraints} constraints
 */
export const insetOf = ({ spaced }) => (spaced ? 14 : 0);

/**
 * @param {Board} board
 * @param {Constraints} constraints
 * @param {(number: number) => string} spell
 */
export function boardArt({ positions, houses }, constraints, spell) {
  const { marks, spaced } = constraints;
  const gap = insetOf(constraints);
  /** @type {(groups: {cells: number[]}[], inset: number) => string} */
  const outlines = (groups, inset) =>
    groups
      .map(({ cells }) =>
        outline(
          cells.map((cell) => positions[cell]),
          inset,
        ),
      )
      .join("");
  const ofKind = (/** @type {string[]} */ ...kinds) => houses.filter((house) => kinds.includes(house.kind));
  const diagonals = ofKind("diagonal").map(({ cells }) => {
    const [[top, from], [bottom, to]] = [positions[cells[0]], positions[cells[cells.length - 1]]];
    const [startX, endX] = from < to ? [from, to + 1] : [from + 1, to];
    return `M${startX * UNIT} ${top * UNIT}L${endX * UNIT} ${(bottom + 1) * UNIT}`;
  });
  const side = UNIT - 2 * gap;
  const squares = positions.map(
    ([row, column]) => `M${column * UNIT + gap} ${row * UNIT + gap}h${side}v${side}h-${side}z`,
  );
  const manner = { spell, inset: gap, heavy: marks.some((mark) => mark.type === "outline" && mark.heavy) };
  const isGrey = (/** @type {Mark} */ mark) => mark.type === "patch" || (mark.type === "line" && mark.grey);
  const art = (/** @type {Mark[]} */ some) => some.map((mark) => markArt(mark, positions, manner));
  const marksOf = (/** @type {Mark["type"][]} */ ...types) =>
    art(marks.filter((mark) => types.includes(mark.type) && !isGrey(mark)));
  return svg("g", { class: "art", "aria-hidden": "true" }, [
    svg("path", { class: "windows", d: outlines(ofKind("window"), BLOCK_INSET) }),
    svg("path", { class: "diagonals", d: diagonals.join("") }),
    svg("g", { class: "grey" }, art(marks.filter(isGrey))),
    ...marksOf("line"),
    svg("path", { class: spaced ? "squares" : "lines", d: squares.join("") }),
    ...marksOf("outline"),
    ...marksOf("label"),
    svg("path", { class: "blocks", d: outlines(ofKind("box", "region"), BLOCK_INSET) }),
    ...marksOf("dot", "bar", "chevron"),
  ]);
}

/**
 * One frame around a row or a column, and one for each cell of a diagonal.
 * @param {Board} board
 * @param {HiddenWord} word
 */
export function wordArt({ positions }, { cells }) {
  const spots = [...cells].sort((a, b) => a - b).map((cell) => positions[cell]);
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const isStraight = first[0] === last[0] || first[1] === last[1];
  const inset = 7;
  const frames = (isStraight ? [[first, last]] : spots.map((spot) => [spot, spot])).map(([from, to]) =>
    svg("rect", {
      x: from[1] * UNIT + inset,
      y: from[0] * UNIT + inset,
      width: (to[1] - from[1] + 1) * UNIT - 2 * inset,
      height: (to[0] - from[0] + 1) * UNIT - 2 * inset,
      rx: 20,
    }),
  );
  return svg("g", { class: "art word", "aria-hidden": "true" }, frames);
}
