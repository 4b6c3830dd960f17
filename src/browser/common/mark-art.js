// The marks of rules, as in src/grid/marks.h.
import { svg } from "./dom.js";
import { UNIT, outline } from "./outline.js";
/** @import { Board, Mark } from "./types.js" */

const OUTLINE_INSET = 8;
/** Next to nothing, but it keeps apart two corners of a block that touch. */
export const BLOCK_INSET = 0.125;

/**
 * A transform to the middle of the border between two cells, with the x axis towards the second.
 * @param {[number, number][]} positions
 */
function onBorder([[row, column], [toRow, toColumn]]) {
  const [x, y] = [toColumn - column, toRow - row];
  return `matrix(${[x, y, -y, x, (column + 0.5 + x / 2) * UNIT, (row + 0.5 + y / 2) * UNIT]})`;
}

/**
 * @param {Mark} mark
 * @param {Board["positions"]} positions
 * @param {{spell: (number: number) => string, inset: number, heavy: boolean}} manner `inset` is half the gap
 *   between spaced cells, and `heavy` whether the grid has heavy outlines.
 */
export function markArt(mark, positions, { spell, inset, heavy }) {
  const placesOf = (/** @type {number[]} */ cells) => cells.map((cell) => positions[cell]);
  switch (mark.type) {
    case "dot": {
      const [cx, cy] = mark.centre.map((length) => length * UNIT);
      return svg("circle", { class: mark.filled ? "dot filled" : "dot", cx, cy, r: mark.radius * UNIT });
    }
    case "line": {
      // It starts with a step on the spot, so that a line of one point is a disc.
      const points = [mark.points[0], ...mark.points].map(([x, y]) => `${x * UNIT} ${y * UNIT}`);
      return svg("path", { class: "line", d: `M${points.join("L")}`, "stroke-width": mark.width * UNIT });
    }
    case "outline":
      return svg("path", {
        class: mark.heavy ? "blocks" : "outline",
        d: outline(placesOf(mark.cells), mark.heavy ? BLOCK_INSET : OUTLINE_INSET),
      });
    case "label": {
      const [row, column] = positions[mark.cell];
      const text = spell(mark.number) + mark.sign;
      const size = heavy ? Math.min(25, 135 / text.length) : 23;
      const [x, y] = heavy ? [8, 6 + size * 0.85] : [6, 24];
      const place = { x: column * UNIT + x, y: row * UNIT + y };
      return svg(
        "text",
        { class: heavy ? "corner-label" : "corner-label haloed", ...place, "font-size": size },
        text,
      );
    }
    case "patch": {
      const [row, column] = positions[mark.cell];
      const side = (UNIT - 2 * inset) * (mark.round ? 0.8 : 0.76);
      const [x, y] = [column, row].map((line) => (line + 0.5) * UNIT - side / 2);
      return svg("rect", { class: "patch", x, y, width: side, height: side, rx: mark.round ? side / 2 : 0 });
    }
    case "bar":
      return svg("path", { class: "bar", d: "M-7-28h14v56h-14z", transform: onBorder(placesOf(mark.cells)) });
    case "chevron":
      return svg("g", { class: "chevron", transform: onBorder(placesOf(mark.cells)) }, [
        !inset && svg("path", { class: "gap", d: "M0-15v30" }),
        svg("path", { d: "M7-11L-7 0L7 11" }),
      ]);
  }
}
