// The parts of a grid that never change: lines, blocks, diagonals and cages.
import { svg } from "./dom.js";
/** @import { Board, Cage } from "./types.js" */

/** A cell's side in SVG units. */
export const UNIT = 100;
const CAGE_INSET = 8;
/** Next to nothing, but it keeps apart two corners of a block that touch. */
const BLOCK_INSET = 0.125;

/**
 * SVG path data for closed loops that run `inset` inside the border of some cells.
 * @param {[number, number][]} positions
 * @param {number} inset
 */
export function outline(positions, inset) {
  const inside = new Set(positions.map(String));
  /** @type {Map<string, string>} From the start of each clockwise edge to its end. */
  const edges = new Map();
  for (const [row, column] of positions) {
    const has = (/** @type {number} */ x, /** @type {number} */ y) => inside.has(`${row + y},${column + x}`);
    for (const [x, y] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]) {
      if (has(x, y)) continue;
      const [start, end] = [-1, 1].map((way) => {
        const [alongX, alongY] = [-y * way, x * way];
        // An edge stops short at an outer corner and runs over at an inner one.
        const overrun = !has(alongX, alongY) ? -inset : has(alongX + x, alongY + y) ? inset : 0;
        const [out, along] = [UNIT / 2 - inset, UNIT / 2 + overrun];
        return `${(column + 0.5) * UNIT + x * out + alongX * along} ${(row + 0.5) * UNIT + y * out + alongY * along}`;
      });
      edges.set(start, end);
    }
  }
  let path = "";
  for (const first of edges.keys()) {
    path += `M${first}`;
    for (let point = first, next; (next = edges.get(point)); point = next) {
      edges.delete(point);
      path += next === first ? "Z" : `L${next}`;
    }
  }
  return path;
}

/**
 * @param {Board} board
 * @param {Cage[]} cages
 * @param {(sum: number) => string} spell
 */
export function boardArt({ positions, houses }, cages, spell) {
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
  const squares = positions.map(
    ([row, column]) => `M${column * UNIT} ${row * UNIT}h${UNIT}v${UNIT}h-${UNIT}z`,
  );
  const sums = cages.map(({ sum, cells }) => {
    const [row, column] = positions[cells[0]];
    return svg("text", { class: "sum", x: column * UNIT + 6, y: row * UNIT + 24 }, spell(sum));
  });
  return svg("g", { class: "art", "aria-hidden": "true" }, [
    svg("path", { class: "windows", d: outlines(ofKind("window"), BLOCK_INSET) }),
    svg("path", { class: "diagonals", d: diagonals.join("") }),
    svg("path", { class: "lines", d: squares.join("") }),
    svg("path", { class: "cages", d: outlines(cages, CAGE_INSET) }),
    ...sums,
    svg("path", { class: "blocks", d: outlines(ofKind("box", "region"), BLOCK_INSET) }),
  ]);
}
