// The offline page: plays the puzzles of one book. `#ID` in the address opens that puzzle.
import { askFirst, button } from "../common/controls.js";
import { byId, html, setAvailable } from "../common/dom.js";
import { recall, remember } from "../common/storage.js";
import { Wording, plainDigits } from "../common/wording.js";
import { Game } from "./game.js";
import { Player } from "./player.js";
import { loadGame } from "./saved-game.js";
/** @import { Board, Glyph, Language, Puzzle } from "../common/types.js" */

/**
 * Puzzles name their board and their glyphs by index, since most of them share these.
 * @type {{title: string, language: Language, levels: string[], boards: Board[], glyphs: Glyph[][],
 *   puzzles: (Omit<Puzzle, "board" | "glyphs"> & {board: number, glyphs: number})[]}}
 */
const book = JSON.parse(byId("book").textContent ?? "");
const puzzles = book.puzzles.map((each) => ({
  ...each,
  board: book.boards[each.board],
  glyphs: book.glyphs[each.glyphs],
}));
const bookmark = `book:${puzzles[0].id}:${puzzles.length}`;
const wording = new Wording(book.language);
const player = new Player(byId("player"), wording);

/**
 * @param {Puzzle} puzzle
 * @param {Game} game
 */
function openPuzzle(puzzle, game = loadGame(puzzle)) {
  history.replaceState(null, "", `#${puzzle.id}`);
  remember(bookmark, puzzle.id);
  player.show(puzzle, game, {
    levels: book.levels,
    newGame: (level) => openNext(puzzle, level),
    extras: [
      pager(puzzle),
      button(wording.text("player.restart"), () => startOver(puzzle), {
        icon: "again",
        "data-focus": "restart",
      }),
    ],
  });
}

/** @param {Puzzle} puzzle */
async function startOver(puzzle) {
  const [question, yes, no] = ["restart_question", "restart", "solve_no"].map((key) =>
    wording.text(`player.${key}`),
  );
  if (await askFirst({ question, yes, no })) openPuzzle(puzzle, new Game(puzzle));
}

/**
 * Opens the level's next untouched puzzle. With none left, its next unfinished one, or else one to do again.
 * @param {Puzzle} current
 * @param {string} [level]
 */
function openNext(current, level) {
  const after = level === current.level ? puzzles.indexOf(current) + 1 : 0;
  const queue = [...puzzles.slice(after), ...puzzles.slice(0, after)].filter((each) => each.level === level);
  /** @type {(test: (game: Game) => boolean) => Puzzle | undefined} */
  const first = (test) => queue.find((each) => each !== current && test(loadGame(each)));
  const next = first((game) => !game.finished && !game.history.length) ?? first((game) => !game.finished);
  if (next) openPuzzle(next);
  else openPuzzle(queue[0], new Game(queue[0]));
}

/**
 * Goes to the neighbouring puzzles, or to any by its number or id.
 * @param {Puzzle} current
 */
function pager(current) {
  const [previous, next] = /** @type {const} */ ([
    [-1, "back", "previous"],
    [1, "forward", "next"],
  ]).map(([step, icon, name]) => {
    const target = puzzles[puzzles.indexOf(current) + step];
    const turn = button("", () => openPuzzle(target), {
      icon,
      "aria-label": wording.text(`player.${name}`),
      "data-focus": name,
    });
    setAvailable(turn, target !== undefined);
    return turn;
  });
  const field = html("input", {
    value: wording.number(current.number ?? ""),
    inputmode: "numeric",
    "aria-label": wording.text("player.number"),
  });
  const go = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (openNamed(field.value)) player.table?.grid.focus();
  };
  return html("form", { class: "pager", onsubmit: go }, previous, field, next);
}

/** @param {string} name A puzzle's id or number. */
function findPuzzle(name) {
  const plain = (/** @type {string} */ text) => plainDigits(text).replace(/[\s-]/g, "").toUpperCase();
  return puzzles.find(({ id, number }) => [plain(id), String(number)].includes(plain(name)));
}

/** @param {string} name */
function openNamed(name) {
  const puzzle = findPuzzle(name);
  const warning = html("p", { class: "problem warning" }, wording.text("player.not_found", { name }));
  if (puzzle) openPuzzle(puzzle);
  else player.table?.message.replaceChildren(warning);
  return puzzle !== undefined;
}

function followAddress() {
  const name = location.hash.slice(1);
  if (!findPuzzle(name)) openPuzzle(findPuzzle(String(recall(bookmark))) ?? puzzles[0]);
  if (name) openNamed(name);
}

wording.apply();
document.title = byId("title").textContent = book.title;
window.addEventListener("hashchange", followAddress);
followAddress();
