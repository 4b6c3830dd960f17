// What the helper says of the digits that it was given.
import { fromLine } from "../common/board.js";
import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
/** @import { Child } from "../common/dom.js" */
/** @import { Candidate } from "../common/types.js" */
/** @import { Wording } from "../common/wording.js" */
/** @import { Study } from "./boards.js" */
/** @import { Position } from "./position.js" */

/**
 * @param {Study} study
 * @param {Position} position
 * @param {Wording} wording
 * @param {{retype: (given: Candidate) => void, turn: (boxes: string) => void}} cures
 * @returns {Child[]}
 */
export function verdict(study, { digits }, wording, { retype, turn }) {
  const say = (/** @type {string} */ key) => wording.text(`helper.${key}`);
  /** @type {(severity: string, ...keys: string[]) => Child} */
  const note = (severity, ...keys) => html("p", { class: `problem ${severity}` }, keys.map(say).join(" "));
  const { status, clashes, broken, suspects, better_boxes: boxes } = study;

  if (isBare(study, digits)) return [note("", "start")];
  if (status === "unique" && digits === study.solution) return [html("p", { class: "ending" }, say("done"))];
  if (status === "unique" || status === "unknown") return [note("", `status.${status}`)];

  const turning = boxes ? [note("", `fits.${boxes}`), button(say(`turn.${boxes}`), () => turn(boxes))] : [];
  if (clashes.length) return [note("error", "status.clash"), ...turning];
  if (broken.length && !suspects?.length) return [note("error", "status.broken"), ...turning];
  if (status === "multiple") return [note("warning", "status.multiple", "differences"), ...turning];
  if (!suspects || (boxes && !suspects.length)) return [note("error", "status.none"), ...turning];

  const mends = suspects
    .filter(([, digit]) => digit)
    .map((mend) => button(mendText(study, digits, mend, wording), () => retype(mend)));
  return [
    note(
      "error",
      broken.length ? "status.broken" : "status.none",
      suspects.length ? "suspects" : "no_suspect",
    ),
    ...turning,
    mends.length > 0 && html("div", { class: "mends" }, html("p", {}, say("mends")), mends),
  ];
}

/**
 * Whether there is nothing to judge yet.
 * @param {Study} study
 * @param {string} digits
 */
export const isBare = (study, digits) => !/[^.]/.test(digits) && !study.constraints.marks.length;

/**
 * @param {Study} study
 * @param {string} digits
 * @param {Candidate} mend
 * @param {Wording} wording
 */
function mendText({ board, glyphs }, digits, [cell, digit], wording) {
  const [row, column] = board.positions[cell];
  return wording.text("helper.mend", {
    cell: wording.text("phrase.cell", { row: row + 1, column: column + 1 }),
    right: glyphs[digit - 1].text,
    wrong: glyphs[fromLine(digits)[cell] - 1].text,
  });
}
