import { button, keepingFocus } from "../common/controls.js";
import { fill, html } from "../common/dom.js";
import { listenToKeys } from "../common/keypad.js";
import { runClock } from "./clock.js";
import { Table } from "./table.js";
/** @import { Child } from "../common/dom.js" */
/** @import { Puzzle } from "../common/types.js" */
/** @import { Wording } from "../common/wording.js" */
/** @import { Game } from "./game.js" */

/**
 * What there is to play next: a book's puzzles, or fresh ones.
 * @typedef {object} Choices
 * @property {string[]} levels
 * @property {(level?: string) => unknown} newGame
 * @property {Child[]} extras More controls.
 */

/** The player's page, which outlives each game. */
export class Player {
  /** @type {Table | undefined} */
  table;

  /**
   * @param {HTMLElement} root
   * @param {Wording} wording
   */
  constructor(root, wording) {
    this.root = root;
    this.wording = wording;
    listenToKeys(() => this.table);
    window.addEventListener("storage", ({ key, newValue }) => {
      if (newValue && this.table && key?.endsWith(this.table.puzzle.id)) this.table.catchUp();
    });
    runClock(
      () => this.table?.game,
      () => {
        this.table?.showTime();
        this.table?.save();
      },
    );
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Game} game
   * @param {Choices} choices
   */
  show(puzzle, game, { levels, newGame, extras }) {
    const { wording } = this;
    const table = (this.table = new Table(puzzle, game, wording));
    const levelButtons = levels.map((level) =>
      button(wording.text(`level.${level}`), () => newGame(level), {
        "aria-pressed": String(level === puzzle.level),
        "data-focus": level,
      }),
    );
    const next = html("section", { class: "next", "aria-label": wording.text("player.new_game") }, [
      button(wording.text("player.new_game"), () => newGame(puzzle.level), {
        class: "primary",
        icon: "plus",
        "data-focus": "new",
      }),
      levels.length > 0 &&
        html(
          "div",
          { class: "levels", role: "group", "aria-label": wording.text("player.level") },
          levelButtons,
        ),
      html("div", { class: "row" }, extras),
      html("p", { class: "keys" }, wording.text("player.keys")),
    ]);
    keepingFocus(() => fill(this.root, table.parts, next));
  }
}
