import { digitsIn, fromLine } from "../common/board.js";
import { html } from "../common/dom.js";
import { GridView } from "../common/grid-view.js";
import { Keypad } from "../common/keypad.js";
/** @import { Board, Constraints, Glyph, Step } from "../common/types.js" */
/** @import { Wording } from "../common/wording.js" */
/** @import { Position } from "./position.js" */

/**
 * What the engine says of a position.
 * @typedef {object} Study
 * @property {Board} board
 * @property {Constraints} constraints
 * @property {Glyph[]} glyphs
 * @property {number[]} candidates A set of digits for each cell.
 * @property {number[]} clashes
 * @property {string} status
 * @property {string} [solution]
 * @property {Step} [step]
 * @property {string} [nudge]
 */

/** The puzzle, and beside it the grid that counts each cell's candidates. They share one selection. */
export class Boards {
  /** @type {number | undefined} */
  #hovered;
  #readout = html("p", { id: "candidates", class: "readout" });
  /** @type {{position: Position, study: Study, step?: Step, pencilled: boolean} | undefined} */
  #shown;

  /**
   * @param {Study} study
   * @param {Wording} wording
   * @param {(digit: number) => void} enter
   */
  constructor(study, wording, enter) {
    this.wording = wording;
    this.rules = Boards.rulesOf(study);
    const titles = [wording.text("helper.puzzle"), wording.text("helper.counts")];
    this.puzzle = new GridView(study, wording, titles[0], () => this.#follow(this.puzzle));
    this.counts = new GridView(study, wording, titles[1], () => this.#follow(this.counts));
    this.keypad = new Keypad(study.glyphs, wording.text("player.keypad"), enter);
    this.counts.cells.forEach((element, cell) =>
      element.addEventListener("pointerenter", () => this.#hover(cell)),
    );
    this.counts.element.addEventListener("pointerleave", () => this.#hover(undefined));
    this.parts = [
      html("section", { id: "puzzle" }, html("h2", {}, titles[0]), this.puzzle.element, this.keypad.element),
      html("section", { id: "counts" }, html("h2", {}, titles[1]), this.counts.element, this.#readout),
    ];
  }

  /**
   * Equal for studies that can share their boards.
   * @param {Study} study
   */
  static rulesOf({ board, constraints }) {
    return JSON.stringify([board, constraints]);
  }

  /** @param {string} key */
  move(key) {
    return (this.counts.element.contains(document.activeElement) ? this.counts : this.puzzle).move(key);
  }

  /**
   * @param {Position} position
   * @param {Study} study
   * @param {Step} [step]
   * @param {boolean} pencilled Whether the puzzle shows its candidates, without which no elimination can be followed.
   */
  show(position, study, step, pencilled = !!(step?.eliminations || step?.links)) {
    this.#shown = { position, study, step, pencilled };
    const [effect] = step?.placements ?? step?.eliminations ?? [];
    if (effect) for (const grid of [this.puzzle, this.counts]) grid.select(effect[0]);
    this.#draw();
  }

  /** @param {GridView} leader */
  #follow(leader) {
    this.puzzle.selected = this.counts.selected = leader.selected;
    this.#hover(undefined);
  }

  /** @param {number | undefined} cell */
  #hover(cell) {
    this.#hovered = cell;
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const { position, study, step, pencilled } = this.#shown;
    const { wording } = this;
    const [givens, digits] = [fromLine(position.record.puzzle), fromLine(position.digits)];
    const focus = this.#hovered ?? this.counts.selected;
    const which = (/** @type {number} */ cell) => {
      const names = digitsIn(study.candidates[cell]).map((digit) => study.glyphs[digit - 1].text);
      return names.length
        ? wording.text("helper.possible", { list: names.join(" ") })
        : wording.text("helper.impossible");
    };
    this.puzzle.draw((cell) => {
      const wrong = study.clashes.includes(cell);
      return {
        digit: digits[cell],
        notes: pencilled ? study.candidates[cell] : 0,
        classes: { given: givens[cell] > 0, wrong },
        label: wrong ? wording.text("player.wrong") : undefined,
      };
    }, step);
    this.counts.draw((cell) => {
      if (digits[cell])
        return { digit: 0, notes: 0, classes: { filled: true }, said: study.glyphs[digits[cell] - 1].text };
      const count = digitsIn(study.candidates[cell]).length;
      return {
        digit: 0,
        notes: cell === focus ? study.candidates[cell] : 0,
        text: wording.number(count),
        said: which(cell),
        classes: { single: count === 1, pair: count === 2, wrong: count === 0 },
      };
    });
    const [row, column] = study.board.positions[focus];
    const place = wording.text("player.cell", { row: row + 1, column: column + 1 });
    this.#readout.replaceChildren(
      ...(digits[focus]
        ? [wording.text("helper.legend")]
        : [html("span", {}, place), html("strong", {}, which(focus))]),
    );
  }
}
