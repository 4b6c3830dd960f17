// Everyday words for the config's names. What is not here is shown as the config spells it, so a new key
// or choice needs no entry.
import { languageName } from "../common/site.js";

/** The short form, in this order. All other keys are folded away under their groups. */
export const ESSENTIALS = [
  "title",
  "size",
  "variant",
  "difficulty",
  "count",
  "layout",
  "template",
  "paper",
  "language",
  "symbols",
  "pupils",
];

/** What the form offers for each section. */
export const SECTION_KEYS = ["title", "size", "variant", "difficulty", "count", "layout"];

/** @type {Record<string, string>} */
export const GROUPS = {
  Puzzles: "More about the puzzles",
  Pages: "Pages and answers",
  Wording: "Author, logo and ISBN",
  Printing: "Printing and cover",
  Files: "Files and playing online",
};

/** @type {Record<string, string>} */
const KEYS = {
  count: "Number of puzzles",
  layout: "Puzzles per page",
  solutions_layout: "Answers per page",
  solutions: "Answers",
  template: "Style",
  require: "Technique to practise",
  source: "Own puzzle file",
  exclude: "Earlier volumes",
  front: "Pages at the front",
  back: "Pages at the back",
  isbn: "ISBN",
  tiles: "Cut-out tiles",
  output: "File name",
  manifest: "Puzzle list",
  play: "Playable page",
  play_url: "Address for QR codes",
};

/** @type {Record<string, string>} */
const CHOICES = {
  "printer.kdp": "Amazon KDP",
  "printer.ingram": "IngramSpark",
  "solutions.back": "At the back",
  "solutions.separate": "In a separate file",
};

/** @type {Record<string, string>} By what follows NAME in the file's name. */
export const PARTS = {
  ".pdf": "Book",
  ".solutions.pdf": "Answer key",
  ".cover.pdf": "Cover",
  ".cover-proof.pdf": "Cover proof",
  ".html": "Playable page",
  ".puzzles.jsonl": "Puzzle list",
};

/** @param {string} name */
export const inWords = (name) => name.charAt(0).toUpperCase() + name.slice(1).replace(/_|(?<=\w\w)-/g, " ");

/** @param {string} key */
export const keyLabel = (key) => KEYS[key] ?? inWords(key);

/**
 * @param {string} key
 * @param {string} choice
 */
export function choiceLabel(key, choice) {
  if (key === "size") return `${choice} × ${choice}`;
  if (key === "language") return languageName(choice);
  return CHOICES[`${key}.${choice}`] ?? inWords(choice);
}
