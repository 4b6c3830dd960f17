import { boardArt, insetOf, wordArt } from "./board-art.js";
import { digitsIn, neighbour } from "./board.js";
import { fill, setAttributes, svg } from "./dom.js";
import { UNIT, outline } from "./outline.js";
/** @import { Board, Candidate, Constraints, Glyph, HiddenWord, Step } from "./types.js" */
/** @import { Wording } from "./wording.js" */

/**
 * What a cell shows.
 * @typedef {object} CellLook
 * @property {number} digit
 * @property {number} notes Shown while there is no digit.
 * @property {Record<string, boolean | undefined>} classes Names for the style sheet.
 * @property {string} [label] Read out after the cell's place and content.
 * @property {string} [text] Shown while there are neither digit nor notes.
 * @property {string} [said] Read out instead of the content.
 */

/** @type {Record<string, [number, number]>} Grids are never mirrored, so neither are the arrows. */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** The marks that reach into a cell from its borders. */
const ON_BORDERS = ["dot", "bar", "chevron"];

/**
 * A symbol, centred in a square. Long words shrink to fit.
 * @param {Glyph} glyph
 * @param {{x: number, y: number, side: number}} square Its centre and side.
 * @param {string} name
 */
export function glyphArt({ text, image }, { x, y, side }, name) {
  if (image) {
    return svg("image", {
      class: name,
      href: image,
      x: x - side / 2,
      y: y - side / 2,
      width: side,
      height: side,
    });
  }
  const size = side * Math.min(0.84, 1.45 / [...text].length);
  return svg("text", { class: name, x, y: y + size * 0.36, "font-size": size }, text);
}

/** Draws any board from its geometry, and lets mouse, finger and arrow keys choose a cell. */
export class GridView {
  selected = 0;
  /** @type {string[]} What each cell shows now, so that only changes are drawn. */
  #drawn = [];
  #overlay = svg("g", { class: "overlay", "aria-hidden": "true" });

  /**
   * @param {{board: Board, constraints: Constraints, glyphs: Glyph[], word?: HiddenWord}} puzzle
   * @param {Wording} wording
   * @param {string} label
   * @param {() => void} onSelect
   */
  constructor({ board, constraints, glyphs, word }, wording, label, onSelect) {
    this.board = board;
    this.spoken = constraints.spoken;
    this.hasLabels = constraints.marks.some((mark) => mark.type === "label");
    this.inset = insetOf(constraints);
    this.hasBorderMarks = constraints.marks.some((mark) => ON_BORDERS.includes(mark.type));
    this.glyphs = glyphs;
    this.word = word;
    this.wording = wording;
    this.onSelect = onSelect;
    const rows = Array.from({ length: board.span }, () => svg("g", { role: "row" }));
    this.cells = board.positions.map(([row, column], cell) =>
      rows[row].appendChild(
        svg("g", {
          role: "gridcell",
          "data-cell": cell,
          transform: `translate(${column * UNIT} ${row * UNIT})`,
          onfocus: () => cell === this.selected || this.choose(cell),
          onclick: () => this.choose(cell),
        }),
      ),
    );
    const frame = board.span / 4; // The outer half of a block's line.
    const side = board.span * UNIT + 2 * frame;
    this.element = svg(
      "svg",
      { class: "grid", role: "grid", "aria-label": label, viewBox: `${-frame} ${-frame} ${side} ${side}` },
      rows,
      boardArt(board, constraints, (number) => wording.number(number)),
      word && wordArt(board, word),
      this.#overlay,
    );
    this.element.style.setProperty("--span", String(board.span));
  }

  /**
   * Moves the selection if the key is an arrow, and says whether it was.
   * @param {string} key
   */
  move(key) {
    if (!(key in ARROWS)) return false;
    this.choose(neighbour(this.board, this.selected, ARROWS[key]));
    this.focus();
    return true;
  }

  /** @param {FocusOptions} [options] */
  focus(options) {
    this.cells[this.selected].focus(options);
  }

  /**
   * The focus follows only if it is in the grid, so that a button can be pressed again.
   * @param {number} cell
   */
  select(cell) {
    this.selected = cell;
    if (this.element.contains(document.activeElement)) this.focus();
  }

  /**
   * Selects as the user would, so that the owner hears of it.
   * @param {number} cell
   */
  choose(cell) {
    this.select(cell);
    this.onSelect();
  }

  /**
   * @param {(cell: number) => CellLook} lookOf
   * @param {Step} [step] Its houses, evidence, eliminations and links are drawn over the cells.
   * @param {number[][]} broken The cells of each constraint that the digits break.
   */
  draw(lookOf, step, broken = []) {
    const tinted = new Set(step?.houses?.flatMap((house) => this.board.houses[house].cells));
    this.cells.forEach((element, cell) => {
      const { classes, ...content } = lookOf(cell);
      if (broken.some((cells) => cells.includes(cell)))
        content.label = [content.label, this.wording.text("player.broken")].filter(Boolean).join(", ");
      const all = {
        ...classes,
        cell: true,
        selected: cell === this.selected,
        tinted: classes.tinted || tinted.has(cell),
        evidence: step?.cells?.includes(cell),
        placed: step?.placements?.some(([placed]) => placed === cell),
      };
      setAttributes(element, {
        class: Object.entries(all)
          .flatMap(([name, on]) => (on ? [name] : []))
          .join(" "),
        tabindex: all.selected ? 0 : -1,
        "aria-selected": String(all.selected),
      });
      const summary = JSON.stringify(content);
      if (this.#drawn[cell] !== summary) this.#drawCell(cell, content);
      this.#drawn[cell] = summary;
    });
    this.#drawOverlay(step, broken);
  }

  /**
   * @param {number} cell
   * @param {Omit<CellLook, "classes">} content
   */
  #drawCell(cell, { digit, notes, label, text, said }) {
    const { inset } = this;
    const side = UNIT - 2 * inset;
    const centre = { x: UNIT / 2, y: UNIT / 2, side: side * (this.hasLabels ? 0.66 : 0.74) };
    const noted = digit ? [] : digitsIn(notes);
    const [row, column] = this.board.positions[cell];
    const element = this.cells[cell];
    // The face stays, or a press that redraws the cell would not focus it.
    if (!element.firstChild)
      element.append(svg("rect", { class: "face", x: inset, y: inset, width: side, height: side }), svg("g"));
    fill(/** @type {Element} */ (element.lastChild), [
      digit > 0 && glyphArt(this.glyphs[digit - 1], centre, "digit"),
      digit > 0 &&
        svg("path", { class: "flaw", d: `M${74 - inset * 0.6} ${12 + inset * 0.6}l14 14m0-14l-14 14` }),
      ...noted.map((note) => glyphArt(this.glyphs[note - 1], this.#noteSquare(note), "note")),
      !digit && !notes && !!text && glyphArt({ text }, centre, "count"),
    ]);
    const words = [
      this.wording.text("player.cell", { row: row + 1, column: column + 1 }),
      ...this.spoken.filter(({ cells }) => cells.includes(cell)).map((constraint) => constraint.text),
      this.word?.cells.includes(cell) && this.wording.text("player.in_word"),
      said ?? (digit ? this.glyphs[digit - 1].text : this.wording.text("player.empty")),
      label,
      !said && noted.map((note) => this.glyphs[note - 1].text).join(" "),
    ];
    element.setAttribute("aria-label", words.filter(Boolean).join(", "));
  }

  /**
   * Each digit has its own spot in a cell, clear of the marks.
   * @param {number} digit
   */
  #noteSquare(digit) {
    const columns = Math.ceil(Math.sqrt(this.board.size));
    const rows = Math.ceil(this.board.size / columns);
    const clear = this.inset ? this.inset + 4 : this.hasBorderMarks ? 13 : 6;
    const [top, margin] = this.hasLabels ? [26, Math.max(clear, 11)] : [clear, clear];
    const [width, height] = [(UNIT - 2 * margin) / columns, (UNIT - top - margin) / rows];
    const index = this.word?.listed.indexOf(digit) ?? digit - 1;
    return {
      x: margin + ((index % columns) + 0.5) * width,
      y: top + (Math.floor(index / columns) + 0.5) * height,
      side: Math.min(width, height, 36) * 1.05,
    };
  }

  /** @param {Candidate} candidate */
  #spotOf([cell, digit]) {
    const [row, column] = this.board.positions[cell];
    const { x, y, side } = this.#noteSquare(digit);
    return { x: column * UNIT + x, y: row * UNIT + y, side };
  }

  /**
   * @param {Step | undefined} step
   * @param {number[][]} broken
   */
  #drawOverlay(step, broken) {
    const frames = broken.map((cells) => {
      const positions = cells.map((cell) => this.board.positions[cell]);
      return svg("path", { class: "broken", d: outline(positions, this.inset ? 7 : 3) });
    });
    const links = (step?.links ?? []).map(([from, to, strong]) => {
      const [start, end] = [this.#spotOf(from), this.#spotOf(to)];
      return svg("path", {
        class: strong ? "link" : "link weak",
        d: `M${start.x} ${start.y}L${end.x} ${end.y}`,
      });
    });
    /** @type {(candidates: Candidate[] | undefined, name: string) => SVGElement[]} */
    const ringed = (candidates, name) =>
      (candidates ?? []).map((candidate) => {
        const spot = this.#spotOf(candidate);
        const reach = spot.side * 0.36;
        return svg("g", { class: name }, [
          svg("circle", { cx: spot.x, cy: spot.y, r: spot.side / 2 }),
          glyphArt(this.glyphs[candidate[1] - 1], spot, "note"),
          name === "struck" &&
            svg("path", { d: `M${spot.x - reach} ${spot.y + reach}l${2 * reach} ${-2 * reach}` }),
        ]);
      });
    fill(this.#overlay, frames, links, ringed(step?.marks, "marked"), ringed(step?.eliminations, "struck"));
  }
}
