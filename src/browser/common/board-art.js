// The parts of a grid that never change: lines, blocks, diagonals and the marks of rules.
import { svg } from "./dom.js";
/** @import { Board, Mark } from "./types.js" */

/** A cell's side in SVG units. */
export const UNIT = 100;
const OUTLINE_INSET = 8;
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
 * @param {Mark} mark
 * @param {Board["positions"]} positions
 * @param {(number: number) => string} spell
 */
function markArt(mark, positions, spell) {
  switch (mark.type) {
    case "dot": {
      const [cx, cy] = mark.centre.map((length) => length * UNIT);
      return svg("circle", { class: mark.filled ? "dot filled" : "dot", cx, cy, r: mark.radius * UNIT });
    }
    case "line": {
      const d = `M${mark.points.map(([x, y]) => `${x * UNIT} ${y * UNIT}`).join("L")}`;
      return svg("path", { class: mark.grey ? "line grey" : "line", d, "stroke-width": mark.width * UNIT });
    }
    case "outline":
      return svg("path", {
        class: "outline",
        d: outline(
          mark.cells.map((cell) => positions[cell]),
          OUTLINE_INSET,
        ),
      });
    case "label": {
      const [row, column] = positions[mark.cell];
      return svg(
        "text",
        { class: "corner-label", x: column * UNIT + 6, y: row * UNIT + 24 },
        spell(mark.number),
      );
    }
  }
}

/**
 * @param {Board} board
 * @param {Mark[]} marks
 * @param {(number: number) => string} spell
 */
export function boardArt({ positions, houses }, marks, spell) {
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
  const marksOf = (/** @type {Mark["type"]} */ type) =>
    marks.filter((mark) => mark.type === type).map((mark) => markArt(mark, positions, spell));
  return svg("g", { class: "art", "aria-hidden": "true" }, [
    svg("path", { class: "windows", d: outlines(ofKind("window"), BLOCK_INSET) }),
    svg("path", { class: "diagonals", d: diagonals.join("") }),
    ...marksOf("line"),
    svg("path", { class: "lines", d: squares.join("") }),
    ...marksOf("outline"),
    ...marksOf("label"),
    svg("path", { class: "blocks", d: outlines(ofKind("box", "region"), BLOCK_INSET) }),
    ...marksOf("dot"),
  ]);
}
