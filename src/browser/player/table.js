import { peersOf } from "../common/board.js";
import { askFirst, button } from "../common/controls.js";
import { fill, html, setAvailable } from "../common/dom.js";
import { GridView } from "../common/grid-view.js";
import { Keypad } from "../common/keypad.js";
import { stepText } from "../common/steps.js";
import { clockText } from "./clock.js";
import { chooseHint, unpackPath } from "./hints.js";
import { loadGame, saveGame } from "./saved-game.js";
/** @import { Puzzle, Step } from "../common/types.js" */
/** @import { Wording } from "../common/wording.js" */
/** @import { Game } from "./game.js" */

/** Boards wider than this have cells too small for a finger, so they offer to zoom. */
const WIDEST_UNZOOMED = 12;
const MOST_STEPS_UNFOLDED = 2;

/** One game on the screen: its grid, its keypad and its tools. */
export class Table {
  #noting = false;
  /** @type {Step | undefined} The hint that is drawn on the grid. */
  #shown;
  message = html("div", { class: "message", role: "status" });
  #time = html("dd", { id: "time" });
  #mistakes = html("dd", { id: "mistakes", "aria-live": "polite" });

  /**
   * @param {Puzzle} puzzle
   * @param {Game} game
   * @param {Wording} wording
   */
  constructor(puzzle, game, wording) {
    this.puzzle = puzzle;
    this.game = game;
    this.wording = wording;
    this.grid = new GridView(puzzle, wording, wording.text("player.grid"), () => this.#draw());
    this.grid.selected = Math.max(game.digits.indexOf(0), 0);
    this.keypad = new Keypad(puzzle.glyphs, wording.text("player.keypad"), (digit) => this.#enter(digit));
    this.shortcuts = {
      n: this.#toggleNotes,
      " ": this.#toggleNotes,
      h: this.#hint,
      "?": this.#hint,
      "؟": this.#hint,
    };
    this.tools = {
      undo: button(wording.text("player.undo"), () => this.undo(), { icon: "undo" }),
      erase: button(wording.text("player.erase"), () => this.erase(), { icon: "erase" }),
      notes: button(wording.text("player.notes"), () => this.#toggleNotes(), { icon: "notes" }),
      hint: button(wording.text("player.hint"), () => this.#hint(), { icon: "hint" }),
      solve: button(wording.text("player.solve"), () => this.#solve(), { icon: "check" }),
    };
    this.parts = [
      this.#heading(),
      html("div", { class: "board" }, this.grid.element),
      html("div", { class: "controls" }, [
        this.keypad.element,
        html("div", { class: "tools" }, Object.values(this.tools)),
        this.message,
      ]),
    ];
    this.#changed();
  }

  /** @param {string} key */
  move(key) {
    return this.grid.move(key);
  }

  erase() {
    this.game.erase(this.grid.selected);
    this.#changed();
  }

  undo() {
    this.grid.select(this.game.undo() ?? this.grid.selected);
    this.#changed();
  }

  showTime() {
    this.#time.textContent = this.wording.number(clockText(this.game.seconds));
  }

  save() {
    saveGame(this.puzzle, this.game);
  }

  /** Takes over what another tab has saved, so that this one cannot overwrite it with older progress. */
  catchUp() {
    Object.assign(this.game, loadGame(this.puzzle));
    this.#draw();
  }

  #heading() {
    const { puzzle, wording } = this;
    const level = puzzle.level && wording.text(`level.${puzzle.level}`);
    const title = puzzle.number ? wording.text("player.puzzle", { number: puzzle.number }) : level;
    const facts = [puzzle.number && level, puzzle.kind, puzzle.id].flatMap((fact) => fact || []);
    const zoom = button(
      "",
      () => zoom.setAttribute("aria-pressed", String(this.grid.element.classList.toggle("zoomed"))),
      {
        icon: "zoom",
        "aria-label": wording.text("player.zoom"),
        "aria-pressed": "false",
      },
    );
    return html("div", { class: "heading" }, [
      html(
        "div",
        {},
        html("h2", {}, title),
        html(
          "p",
          { class: "facts" },
          facts.map((fact) => html("bdi", {}, fact)),
        ),
      ),
      html("dl", {}, [
        html("div", {}, html("dt", {}, wording.text("player.mistakes")), this.#mistakes),
        html("div", {}, html("dt", {}, wording.text("player.time")), this.#time),
      ]),
      puzzle.board.span > WIDEST_UNZOOMED && zoom,
    ]);
  }

  /** @param {number} digit */
  #enter(digit) {
    if (this.#noting) this.game.toggleNote(this.grid.selected, digit);
    else this.game.enter(this.grid.selected, digit);
    this.#changed();
  }

  #toggleNotes() {
    this.#noting = !this.#noting;
    this.#draw();
  }

  async #hint() {
    const path = await unpackPath(this.puzzle.path);
    if (this.game.finished) return;
    const { cell, steps } = chooseHint(this.game, path, this.grid.selected);
    const [row, column] = this.puzzle.board.positions[cell];
    const digit = this.game.solution[cell];
    const place = { symbol: this.puzzle.glyphs[digit - 1].text, row: row + 1, column: column + 1 };
    const bare = {
      technique: this.wording.text("player.hint"),
      text: this.wording.text("player.answer", place),
    };
    this.game.hint(cell);
    this.grid.select(cell);
    this.#changed(steps.length ? steps : [{ ...bare, placements: [[cell, digit]] }]);
  }

  async #solve() {
    const [question, yes, no] = ["solve_question", "solve_yes", "solve_no"].map((key) =>
      this.wording.text(`player.${key}`),
    );
    if (!(await askFirst({ question, yes, no }))) return;
    this.game.reveal();
    this.#changed();
  }

  /** @param {Step[]} reasons */
  #changed(reasons = []) {
    const { game, wording } = this;
    const time = wording.number(clockText(game.seconds));
    const ending = game.revealed ? wording.text("player.revealed") : wording.text("player.solved", { time });
    this.#shown = game.finished ? undefined : reasons.at(-1);
    fill(this.message, game.finished ? html("p", { class: "ending" }, ending) : this.#explanation(reasons));
    this.save();
    this.#draw();
  }

  /**
   * The last step places the digit. A long way there is folded away.
   * @param {Step[]} steps
   */
  #explanation(steps) {
    const texts = steps.map(stepText);
    if (steps.length <= MOST_STEPS_UNFOLDED) return texts;
    const summary = html("summary", {}, this.wording.text("player.groundwork"));
    return [
      html("details", {}, summary, html("div", { class: "message" }, texts.slice(0, -1))),
      ...texts.slice(-1),
    ];
  }

  #draw() {
    const { game, grid, wording } = this;
    const quiet = game.finished || this.#shown;
    const peers = quiet ? new Set() : peersOf(this.puzzle, grid.selected);
    grid.draw((cell) => {
      const digit = game.digits[cell];
      const [given, wrong] = [game.givens[cell] > 0, game.isWrong(cell)];
      const state = given ? "given" : wrong ? "wrong" : !digit && game.notes[cell] && "notes";
      const same = !quiet && digit > 0 && digit === game.digits[grid.selected];
      return {
        digit,
        notes: game.notes[cell],
        classes: { given, wrong, same, peer: peers.has(cell) },
        label: state ? wording.text(`player.${state}`) : undefined,
      };
    }, this.#shown);
    this.keypad.buttons.forEach((key, index) => {
      const done = game.solution.every((digit, cell) => digit !== index + 1 || game.isRight(cell));
      key.classList.toggle("done", done);
    });
    this.keypad.element.classList.toggle("noting", this.#noting);
    this.tools.notes.setAttribute("aria-pressed", String(this.#noting));
    for (const tool of Object.values(this.tools)) setAvailable(tool, !game.finished);
    setAvailable(this.tools.undo, !game.finished && game.history.length > 0);
    const mistakes = wording.number(game.mistakes);
    if (this.#mistakes.textContent !== mistakes) this.#mistakes.textContent = mistakes;
    this.showTime();
  }
}
