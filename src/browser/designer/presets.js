/** @import { Value } from "./design.js" */

export const NEXT_YEAR = new Date().getFullYear() + 1;

/** @type {Record<string, Record<string, Value>>} Designs to start from. Their names and titles are in words/. */
export const PRESETS = {
  book: { difficulty: ["easy", "medium", "hard"], count: "48", layout: "4" },
  class: { template: "worksheet", size: "6", difficulty: "easy", pupils: "24" },
  term: {
    template: "worksheet",
    size: "6",
    difficulty: ["easy", "medium", "hard"],
    weeks: "6",
    collate: "section",
    pupils: "24",
  },
  sums: {
    template: "worksheet",
    size: "6",
    difficulty: "easy",
    count: "2",
    questions: ["multiply", "divide"],
    pupils: "24",
  },
  slides: { template: "slides", paper: "widescreen", size: "6", difficulty: "easy" },
  pictures: { template: "kids", size: "4", difficulty: "beginner", symbols: "pictures", count: "12" },
  large: { template: "large-print", difficulty: "easy", count: "30" },
  variety: {
    difficulty: "easy",
    count: "8",
    sections: [
      { variant: "jigsaw" },
      { variant: "windoku" },
      { variant: "killer" },
      { variant: "calcudoku", size: "6" },
    ],
  },
  paperback: {
    difficulty: ["easy", "medium", "hard"],
    count: "180",
    layout: "2",
    paper: "6x9in",
    printer: "kdp",
  },
  daily: {
    template: "daily",
    dates: {
      from: `${NEXT_YEAR}-01-01`,
      to: `${NEXT_YEAR}-12-31`,
      levels: ["easy", "easy", "medium", "medium", "hard", "hard", "medium"],
    },
  },
  newsletter: {
    template: "handout",
    difficulty: "easy",
    count: "12",
    dates: { from: `${NEXT_YEAR}-01-01`, every: "week" },
    solutions: "previous",
    split: "page",
  },
  tablet: { template: "tablet", paper: "ipad", difficulty: ["easy", "medium", "hard"], count: "60" },
};

/** The regions whose printers hold Letter, as in Unicode's CLDR. */
const LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE";

/** @param {string} locale */
export const usesLetter = (locale) =>
  LETTER_REGIONS.split(" ").includes(new Intl.Locale(locale).region ?? "");
