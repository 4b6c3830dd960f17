/**
 * Drafts to start from.
 * @type {{name: string, remark: string, values: Record<string, import("./draft.js").Value>}[]}
 */
export const PRESETS = [
  {
    name: "Puzzle book",
    remark: "Three levels",
    values: {
      title: "Sudoku for Rainy Days",
      difficulty: ["easy", "medium", "hard"],
      count: "48",
      layout: "4",
    },
  },
  {
    name: "Class set",
    remark: "A sheet each",
    values: { template: "worksheet", size: "6", difficulty: "easy", pupils: "24" },
  },
  {
    name: "Pictures",
    remark: "Ages 4 and up",
    values: { template: "kids", size: "4", difficulty: "beginner", symbols: "pictures", count: "12" },
  },
  {
    name: "Large print",
    remark: "Easy to read",
    values: { template: "large-print", difficulty: "easy", count: "30" },
  },
  {
    name: "Variety",
    remark: "Four variants",
    values: {
      title: "Sudoku with a Twist",
      difficulty: "easy",
      count: "8",
      sections: [{ variant: "x" }, { variant: "windoku" }, { variant: "jigsaw" }, { variant: "killer" }],
    },
  },
  {
    name: "Paperback",
    remark: "For Amazon KDP",
    values: {
      title: "The Big Sudoku Book",
      difficulty: ["easy", "medium", "hard"],
      count: "180",
      layout: "2",
      paper: "6x9in",
      printer: "kdp",
    },
  },
];
