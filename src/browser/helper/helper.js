// The helper: any puzzle, its candidates and its next step. All logic is the engine's.
import { problemText, problemsOf } from "../common/api.js";
import { fromLine } from "../common/board.js";
import { button, keepingFocus, menu } from "../common/controls.js";
import { byId, fill, html, setAvailable } from "../common/dom.js";
import { listenToKeys } from "../common/keypad.js";
import { Site } from "../common/site.js";
import { stepText } from "../common/steps.js";
import { recall, remember } from "../common/storage.js";
import { Boards } from "./boards.js";
import { startOf, withStep, withTyped } from "./position.js";
/** @import { Kind } from "../common/site.js" */
/** @import { Step } from "../common/types.js" */
/** @import { Study } from "./boards.js" */
/** @import { Position } from "./position.js" */

const site = await Site.open("helper");
const { wording } = site;
const say = (/** @type {string} */ key) => wording.text(`helper.${key}`);

/** @type {Position[]} The last is the current one. */
const trail = [];
const current = () => trail[trail.length - 1];
/** @type {Boards | undefined} */
let boards;
let level = "medium";
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

const boardsArea = html("div", { class: "boards" });
const menus = html("div", { class: "row" });
const message = html("div", { class: "message", role: "status" });
const pasted = html("textarea", { id: "pasted", rows: 3, dir: "ltr", spellcheck: "false" });
const undoButton = button(wording.text("player.undo"), () => act(undo), { icon: "undo" });

/**
 * Actions wait for each other, so that each starts from the position that the one before it left.
 * @param {() => Promise<unknown>} action
 */
function act(action) {
  queue = queue.then(action).catch((error) => {
    fill(
      message,
      problemsOf(error).map((problem) => problemText(problem)),
    );
    if (trail.length) drawMenus();
  });
}

/**
 * @param {Position} position
 * @returns {Promise<Study>}
 */
function study({ record, digits, removed }, thorough = false) {
  return site.busy.ask("position", {
    record: { ...record, puzzle: digits },
    removed,
    thorough,
    language: site.language,
  });
}

/**
 * @param {Study} found
 * @param {Position} position
 */
function verdict(found, { digits }) {
  if (!fromLine(digits).some(Boolean) && !found.constraints.marks.length)
    return html("p", { class: "problem" }, say("start"));
  if (found.status === "unique" && !digits.includes(".")) return html("p", { class: "ending" }, say("done"));
  const status = found.clashes.length ? "clash" : found.status;
  const severity = { clash: "error", none: "error", multiple: "warning" }[status] ?? "";
  return html("p", { class: `problem ${severity}` }, say(`status.${status}`));
}

function drawMenus() {
  const { record } = current();
  /** @type {[string, string][]} */
  const levels = site.offer(record).levels.map((name) => [name, wording.text(`level.${name}`)]);
  const levelMenu = menu(wording.text("player.level"), levels, level, (chosen) => (level = chosen));
  keepingFocus(() =>
    fill(
      menus,
      site.kindMenus(record, (change) => act(() => changeKind(change))),
      levelMenu,
    ),
  );
}

/**
 * @param {Position} position
 * @param {Step} [step] The one that led here.
 */
async function goTo(position, step) {
  const found = await study(position);
  if (position !== current()) trail.push(position);
  remember("helper", position);
  if (boards?.rules !== Boards.rulesOf(found)) {
    boards = new Boards(found, wording, enter);
    fill(boardsArea, boards.parts);
  }
  boards.show(position, found, step);
  fill(
    message,
    step && stepText(step),
    (!step || !position.digits.includes(".")) && verdict(found, position),
  );
  setAvailable(undoButton, trail.length > 1);
  drawMenus();
}

/** @param {number} digit The same digit again erases it, as does 0. */
function enter(digit) {
  const cell = boards?.puzzle.selected ?? 0;
  act(() => goTo(withTyped(current(), [cell, fromLine(current().digits)[cell] === digit ? 0 : digit])));
}

async function undo() {
  if (trail.length > 1) trail.pop();
  await goTo(current());
}

/** @param {Kind} kind */
const newPuzzle = async (kind) => goTo(startOf(await site.deal(kind, level)));

const clearAll = () => goTo(startOf({ ...current().record, puzzle: ".".repeat(current().digits.length) }));

/**
 * Turning the boxes keeps the digits, and an empty grid stays empty where its rules need no drawing.
 * @param {Partial<Kind>} change
 */
function changeKind(change) {
  const record = { ...current().record, ...change };
  if (change.boxes) return goTo(startOf(record));
  const { variant, size, cells } = site.offer(record);
  if (cells === undefined || /[^.]/.test(record.puzzle)) return newPuzzle(record);
  return goTo(startOf({ variant, size, boxes: record.boxes, puzzle: ".".repeat(cells) }));
}

/** @param {(step: Step, found: Study) => unknown} use */
async function withNextStep(use) {
  const found = await study(current(), true);
  if (found.step) await use(found.step, found);
  else fill(message, verdict(found, current()));
}

const nextStep = () => withNextStep((step) => goTo(withStep(current(), step), step));

/** Tells where to look, and writes nothing. */
const hintsOnly = () =>
  withNextStep(({ technique }, found) => {
    const nudge = { technique, text: found.nudge ?? "" };
    boards?.show(current(), found, nudge, true);
    fill(message, stepText(nudge));
  });

async function solve() {
  const before = current();
  const found = await study(before, true);
  if (found.solution) await goTo({ ...before, digits: found.solution });
  if (found.status !== "unique") fill(message, verdict(found, before));
}

/** @param {string} text */
const read = (text) => act(async () => goTo(startOf(await site.busy.ask("read", { text }))));

fill(
  byId("helper"),
  boardsArea,
  html("div", { class: "panel" }, [
    button(say("next_step"), () => act(nextStep), { class: "primary", icon: "forward" }),
    html("div", { class: "actions" }, [
      button(say("hints_only"), () => act(hintsOnly), { icon: "hint" }),
      button(wording.text("player.solve"), () => act(solve), { icon: "check" }),
      undoButton,
      button(wording.text("player.restart"), () => act(() => goTo(startOf(current().record))), {
        icon: "again",
      }),
    ]),
    message,
  ]),
  html("div", { class: "panel source" }, [
    html("div", { class: "actions" }, [
      button(say("new_puzzle"), () => act(() => newPuzzle(current().record)), { icon: "plus" }),
      button(say("clear_all"), () => act(clearAll), { icon: "cross" }),
    ]),
    menus,
    html("label", { class: "menu" }, html("span", {}, say("paste")), pasted),
    button(say("read"), () => read(pasted.value)),
  ]),
);
listenToKeys(
  () =>
    boards && {
      keypad: boards.keypad,
      move: boards.move.bind(boards),
      erase: () => enter(0),
      undo: () => act(undo),
    },
);
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (!text) return;
  event.preventDefault();
  read((pasted.value = text));
});

const empty = startOf({ variant: "classic", size: 9, boxes: "wide", puzzle: ".".repeat(81) });
act(() => goTo(recall("helper") ?? empty).catch(() => goTo(empty)));
