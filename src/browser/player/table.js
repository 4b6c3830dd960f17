import { peersOf } from "../common/board.js";
import { askFirst, button } from "../common/controls.js";
import { fill, html, setAvailable } from "../common/dom.js";
import { GridView } from "../common/grid-view.js";
import { Keypad } from "../common/keypad.js";
import { stepText } from "../common/steps.js";
import { bringIntoView } from "../common/view.js";
import { clockText } from "./clock.js";
import { Game } from "./game.js";
import { chooseHint, unpackPath } from "./hints.js";
import { loadGame, saveClock, saveGame } from "./saved-game.js";
/** @import { Puzzle, Step } from "../common/types.js" */
/** @import { Wording } from "../common/wording.js" */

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
   * @param {Wording} wording
   * @param {() => void} [onMove]
   */
  constructor(puzzle, wording, onMove) {
    this.puzzle = puzzle;
    this.game = loadGame(puzzle);
    this.onMove = onMove;
    this.wording = wording;
    this.grid = new GridView(puzzle, wording, wording.text("player.grid"), () => this.#draw());
    this.grid.selected = Math.max(this.game.digits.indexOf(0), 0);
    const enter = (/** @type {number} */ digit) => this.#enter(digit);
    this.keypad = new Keypad(puzzle.glyphs, wording.text("player.keypad"), enter, puzzle.word?.listed);
    const [erase, notes, hint] = [() => this.#erase(), () => this.#toggleNotes(), () => this.#hint()];
    this.shortcuts = {
      backspace: erase,
      delete: erase,
      0: erase,
      n: notes,
      " ": notes,
      h: hint,
      "?": hint,
      "؟": hint,
    };
    this.tools = {
      undo: button(wording.text("player.undo"), () => this.undo(), { icon: "undo" }),
      erase: button(wording.text("player.erase"), erase, { icon: "erase" }),
      notes: button(wording.text("player.notes"), notes, { icon: "notes" }),
      hint: button(wording.text("player.hint"), hint, { icon: "hint" }),
      solve: button(wording.text("player.solve"), () => this.#solve(), { icon: "check" }),
    };
    this.heading = this.#heading();
    this.board = html("div", { class: "board" }, this.grid.element);
    this.parts = [
      this.heading,
      this.board,
      html("div", { class: "controls" }, [
        this.keypad.element,
        html("div", { class: "tools" }, Object.values(this.tools)),
        this.message,
        !!puzzle.rules && html("p", { class: "rules" }, puzzle.rules),
      ]),
    ];
    saveClock(puzzle, this.game);
    this.#tell();
  }

  undo() {
    this.#play((game) => this.grid.select(game.undo() ?? this.grid.selected));
  }

  restart() {
    this.#play((game) => void Object.assign(game, new Game(this.puzzle)));
  }

  tick() {
    saveClock(this.puzzle, this.game);
    this.#showTime();
  }

  /** Shows what another tab has saved. */
  catchUp() {
    const before = String(this.game.digits);
    this.game = loadGame(this.puzzle);
    if (String(this.game.digits) === before) this.#draw();
    else this.#tell();
  }

  /**
   * A move is made on the saved game, which another tab may have taken further than the one on this screen.
   * @param {(game: Game) => Step[] | void} move It may give its reasons.
   */
  #play(move) {
    this.game = Object.assign(loadGame(this.puzzle), { seconds: this.game.seconds });
    const reasons = move(this.game) ?? [];
    saveGame(this.puzzle, this.game);
    this.onMove?.();
    this.#tell(reasons);
    if (this.message.hasChildNodes()) bringIntoView(this.message, this.grid.cells[this.grid.selected]);
  }

  #showTime() {
    this.#time.textContent = this.wording.number(clockText(this.game.seconds));
  }

  #heading() {
    const { puzzle, wording } = this;
    const level = puzzle.level && wording.text(`level.${puzzle.level}`);
    const title =
      puzzle.date ?? (puzzle.number ? wording.text("player.puzzle", { number: puzzle.number }) : level);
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
    const cell = this.grid.selected;
    this.#play((game) => (this.#noting ? game.toggleNote(cell, digit) : game.enter(cell, digit)));
  }

  #erase() {
    this.#play((game) => game.erase(this.grid.selected));
  }

  #toggleNotes() {
    this.#noting = !this.#noting;
    this.#draw();
  }

  async #hint() {
    const path = await unpackPath(this.puzzle.path);
    this.#play((game) => {
      if (game.finished) return [];
      const { cell, steps } = chooseHint(game, path, this.grid.selected);
      game.hint(cell);
      this.grid.select(cell);
      return steps.length ? steps : [this.#bareAnswer(cell)];
    });
  }

  /**
   * @param {number} cell
   * @returns {Step}
   */
  #bareAnswer(cell) {
    const [row, column] = this.puzzle.board.positions[cell];
    const digit = this.game.solution[cell];
    const place = { symbol: this.puzzle.glyphs[digit - 1].text, row: row + 1, column: column + 1 };
    return {
      technique: this.wording.text("player.hint"),
      text: this.wording.text("player.answer", place),
      placements: [[cell, digit]],
    };
  }

  async #solve() {
    const [question, yes, no] = ["solve_question", "solve_yes", "solve_no"].map((key) =>
      this.wording.text(`player.${key}`),
    );
    if (await askFirst({ question, yes, no })) this.#play((game) => game.reveal());
  }

  /** @param {Step[]} reasons */
  #tell(reasons = []) {
    const { game, wording } = this;
    const time = wording.number(clockText(game.seconds));
    const ending = game.revealed ? wording.text("player.revealed") : wording.text("player.solved", { time });
    this.#shown = game.finished ? undefined : reasons.at(-1);
    const endings = [ending, this.puzzle.word?.text ?? []]
      .flat()
      .map((text) => html("p", { class: "ending" }, text));
    fill(this.message, game.finished ? endings : this.#explanation(reasons));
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
    grid.draw(
      (cell) => {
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
      },
      this.#shown,
      game.broken,
    );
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
    this.#showTime();
  }
}
