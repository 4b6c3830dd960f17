// The offline page: plays the puzzles of one book. `#ID` in the address opens that puzzle.
import { askFirst, button } from "../common/controls.js";
import { byId, html, setAvailable } from "../common/dom.js";
import { recall, remember, storageFails } from "../common/storage.js";
import { Wording, plainDigits } from "../common/wording.js";
import { Player } from "./player.js";
import { byRecency, progressOf } from "./saved-game.js";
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
const player = new Player(byId("player"), wording, otherGames);

/** @type {(key: string, values?: Record<string, string>) => HTMLElement} */
const warning = (key, values) =>
  html("p", { class: "problem warning" }, wording.text(`player.${key}`, values));

/**
 * The puzzles that were begun, and the one just left.
 * @returns {import("./game-list.js").Listed[]}
 */
function otherGames() {
  return puzzles
    .filter((puzzle) => puzzle !== player.table?.puzzle)
    .map((puzzle) => ({ puzzle, progress: progressOf(puzzle) }))
    .sort(byRecency)
    .filter(({ progress }, index) => progress.started || (index === 0 && progress.seen))
    .map(({ puzzle, progress }) => ({
      id: puzzle.id,
      names: [
        puzzle.date ?? wording.text("player.puzzle", { number: puzzle.number ?? "" }),
        ...(puzzle.level ? [wording.text(`level.${puzzle.level}`)] : []),
        puzzle.kind,
      ],
      progress,
      open: () => openPuzzle(puzzle),
    }));
}

/** @param {Puzzle} puzzle */
function openPuzzle(puzzle) {
  history.replaceState(null, "", `#${puzzle.id}`);
  remember(bookmark, puzzle.id);
  player.open(puzzle);
  player.offer({
    levels: book.levels,
    level: puzzle.level,
    newGame: (level) => openNext(puzzle, level),
    extras: [
      pager(puzzle),
      button(wording.text("player.restart"), startOver, { icon: "again", "data-focus": "restart" }),
    ],
  });
}

async function startOver() {
  const [question, yes, no] = ["restart_question", "restart", "solve_no"].map((key) =>
    wording.text(`player.${key}`),
  );
  if (await askFirst({ question, yes, no })) player.table?.restart();
}

/**
 * Opens the level's next untouched puzzle, or else its next unfinished one.
 * @param {Puzzle} current
 * @param {string} [level]
 */
function openNext(current, level) {
  const after = level === current.level ? puzzles.indexOf(current) + 1 : 0;
  const open = [...puzzles.slice(after), ...puzzles.slice(0, after)].filter(
    (each) => each !== current && each.level === level && progressOf(each).share < 1,
  );
  const next = open.find((each) => !progressOf(each).started) ?? open[0];
  if (next) openPuzzle(next);
  else player.warn([warning("none_left")]);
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
    onfocus: () => field.select(),
    "aria-label": wording.text("player.number"),
  });
  const go = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (openNamed(field.value)) player.turnToGame();
  };
  // A phone's number pad has no Return key.
  const submit = html("button", { type: "submit" }, wording.text("player.go"));
  return html("form", { class: "pager", onsubmit: go }, previous, field, submit, next);
}

/** @param {string} name A puzzle's id or number. */
function findPuzzle(name) {
  const plain = (/** @type {string} */ text) => plainDigits(text).replace(/[\s-]/g, "").toUpperCase();
  return puzzles.find(({ id, number }) => [plain(id), String(number)].includes(plain(name)));
}

/** @param {string} name */
function openNamed(name) {
  const puzzle = findPuzzle(name);
  if (puzzle) openPuzzle(puzzle);
  else player.warn([warning("not_found", { name })]);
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
storageFails.then(() => byId("title").after(warning("unsaved")));
