import { digitsIn, fromLine } from "../common/board.js";
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import { GridView } from "../common/grid-view.js";
import { Keypad } from "../common/keypad.js";
import { Cursor } from "./cursor.js";
import { Rulers } from "./rulers.js";
import { isBare } from "./verdict.js";
/** @import { Board, Candidate, Constraints, Glyph, Step } from "../common/types.js" */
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
 * @property {number[][]} broken The cells of each constraint that the digits break.
 * @property {Candidate[]} [suspects] Givens that may be mistyped, each with the digit that gives one solution, or 0.
 * @property {number[]} [differences] Where two solutions differ.
 * @property {string} [better_boxes]
 * @property {string} status
 * @property {string} [solution]
 * @property {Step} [step]
 * @property {string} [nudge]
 * @property {number[]} [nudged] The cells of the place that the nudge names.
 */

/** The puzzle, and beside it the grid that counts each cell's candidates. They share one selection. */
export class Boards {
  /** @type {number | undefined} */
  #hovered;
  #readout = html("p", { id: "candidates", class: "readout" });
  /** @type {{position: Position, study: Study, step?: Step, nudged?: number[]} | undefined} */
  #shown;

  /**
   * @param {Study} study
   * @param {Wording} wording
   * @param {(cell: number, digit: number) => void} write
   */
  constructor(study, wording, write) {
    this.wording = wording;
    this.rules = Boards.rulesOf(study);
    const titles = [wording.text("helper.puzzle"), wording.text("helper.counts")];
    this.puzzle = new GridView(study, wording, titles[0], () => this.#follow(this.puzzle));
    this.counts = new GridView(study, wording, titles[1], () => this.#follow(this.counts));
    this.rulers = [this.puzzle, this.counts].map((grid) => new Rulers(grid, wording));
    const isGiven = (/** @type {number} */ cell) => this.#shown?.position.record.puzzle[cell] !== ".";
    const cursor = (this.cursor = new Cursor(this.puzzle, write, isGiven));
    this.keypad = new Keypad(study.glyphs, wording.text("player.keypad"), (digit) => cursor.type(digit));
    const [blank, backspace] = [() => cursor.type(0), () => cursor.backspace()];
    this.shortcuts = { " ": blank, 0: blank, ".": blank, backspace, delete: () => cursor.erase() };
    const typing = html("div", { class: "typing" }, [
      this.keypad.element,
      button(wording.text("player.erase"), backspace, { icon: "erase" }),
      button(wording.text("helper.blank"), blank),
      html("p", { class: "keys" }, wording.text("helper.keys")),
    ]);
    this.counts.cells.forEach((element, cell) =>
      element.addEventListener("pointerenter", () => this.#hover(cell)),
    );
    this.counts.element.addEventListener("pointerleave", () => this.#hover(undefined));
    this.parts = [
      html("section", { id: "puzzle" }, html("h2", {}, titles[0]), this.rulers[0].element, typing),
      html("section", { id: "counts" }, html("h2", {}, titles[1]), this.rulers[1].element, this.#readout),
    ];
  }

  /**
   * Equal for studies that can share their boards.
   * @param {Study} study
   */
  static rulesOf({ board, constraints }) {
    return JSON.stringify([board, constraints]);
  }

  /** The one that the keys move in. */
  get grid() {
    return this.counts.element.contains(document.activeElement) ? this.counts : this.puzzle;
  }

  /**
   * @param {Position} position
   * @param {Study} study
   * @param {{step?: Step, nudged?: number[]}} advice The step that led here, or where to look for the next.
   */
  show(position, study, { step, nudged } = {}) {
    this.#shown = { position, study, step, nudged };
    const [effect] = step?.placements ?? step?.eliminations ?? [];
    if (effect) this.puzzle.choose(effect[0]);
    else this.#draw();
  }

  /** @param {GridView} leader */
  #follow(leader) {
    for (const grid of [this.puzzle, this.counts]) grid.select(leader.selected);
    this.cursor.interrupt();
    this.#hover(undefined);
  }

  /** @param {number | undefined} cell */
  #hover(cell) {
    this.#hovered = cell;
    this.#draw();
  }

  #draw() {
    if (!this.#shown) return;
    const { position, study, step, nudged } = this.#shown;
    // No elimination can be followed without the candidates.
    const pencilled = nudged || step?.eliminations || step?.links;
    const { wording } = this;
    const [givens, digits] = [fromLine(position.record.puzzle), fromLine(position.digits)];
    const focus = this.#hovered ?? this.counts.selected;
    const which = (/** @type {number} */ cell) => {
      const names = digitsIn(study.candidates[cell]).map((digit) => study.glyphs[digit - 1].text);
      return names.length
        ? wording.text("helper.possible", { list: names.join(" ") })
        : wording.text("helper.impossible");
    };
    const differences = isBare(study, position.digits) ? [] : study.differences;
    for (const rulers of this.rulers) rulers.pointAt(focus);
    this.puzzle.draw(
      (cell) => {
        const wrong = study.clashes.includes(cell);
        const suspect = study.suspects?.some(([given]) => given === cell);
        const differs = differences?.includes(cell);
        const label = wrong ? "player.wrong" : suspect ? "helper.suspect" : differs && "helper.differs";
        return {
          digit: digits[cell],
          notes: pencilled ? study.candidates[cell] : 0,
          classes: { given: givens[cell] > 0, wrong, suspect, differs, tinted: nudged?.includes(cell) },
          label: label ? wording.text(label) : undefined,
        };
      },
      step,
      study.broken,
    );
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
