/** A cell's side in SVG units. */
export const UNIT = 100;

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
