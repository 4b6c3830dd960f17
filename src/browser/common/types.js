// The data that the C++ side sends. Cells count from 0 in row order; digits from 1, and 0 is a blank.

/**
 * @typedef {object} Board
 * @property {number} size How many digits there are.
 * @property {number} span Rows, and equally columns, of the whole board.
 * @property {[number, number][]} positions Row and column of each cell.
 * @property {{kind: string, cells: number[]}[]} houses
 */

/** @typedef {[x: number, y: number]} Spot In cells, from the top left corner of the board. */

/**
 * What a rule draws, as in src/grid/marks.h.
 * @typedef {{type: "dot", centre: Spot, radius: number, filled: boolean}
 *   | {type: "line", points: Spot[], width: number, grey: boolean}
 *   | {type: "outline", cells: number[], heavy: boolean}
 *   | {type: "label", cell: number, number: number, sign: string}
 *   | {type: "patch", cell: number, round: boolean}
 *   | {type: "bar", cells: number[]}
 *   | {type: "chevron", cells: [smaller: number, larger: number]}} Mark
 */

/**
 * What a puzzle demands beyond its houses.
 * @typedef {object} Constraints
 * @property {Mark[]} marks
 * @property {number[][]} peers Groups of cells whose digits differ.
 * @property {{cells: number[], text: string}[]} spoken What a screen reader says in those cells.
 * @property {boolean} [spaced] Whether the cells are drawn apart.
 */

/**
 * How a digit is shown. An image is a data URL, and the text is then its name.
 * @typedef {{text: string, image?: string}} Glyph
 */

/**
 * A wordoku's word.
 * @typedef {object} HiddenWord
 * @property {string} text
 * @property {number[]} cells
 * @property {number[]} listed The digits in the order in which the page lists their letters.
 */

/** @typedef {[cell: number, digit: number]} Candidate */

/**
 * A deduction and its explanation.
 * @typedef {object} Step
 * @property {string} technique Its name in the reader's language.
 * @property {string} text
 * @property {Candidate[]} [placements]
 * @property {Candidate[]} [eliminations]
 * @property {number[]} [houses] Indices into the board's houses.
 * @property {number[]} [cells] The cells that the reasoning rests on.
 * @property {Candidate[]} [marks] The candidates that it rests on.
 * @property {[from: Candidate, to: Candidate, strong: boolean][]} [links]
 * @property {number[]} [needs] In a solution path: the earlier eliminations that it builds on.
 */

/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {string} kind Size and variant, in words.
 * @property {string} [rules] In words, where there is more to them than houses.
 * @property {string} [level] Left out where pupils must not see it.
 * @property {number} [number] Its number in a book.
 * @property {string} [date] Its day in a dated book, in words.
 * @property {Board} board
 * @property {Constraints} constraints
 * @property {[cells: number[], fitting: number[]][]} [checks] For each constraint and each of its cells, the
 *   set of digits that keep it when its other cells are right.
 * @property {Glyph[]} glyphs
 * @property {HiddenWord} [word]
 * @property {string} givens
 * @property {string} solution
 * @property {string} path The solution's steps: JSON, deflated, in base64.
 */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} direction
 * @property {string[]} digits From zero to nine.
 * @property {Record<string, string>} texts
 */

/**
 * @typedef {object} Problem
 * @property {string} severity
 * @property {string} cause
 * @property {string} cure
 * @property {Record<string, string>[]} [remedies] Keys with values that would end it, which `cure` names too.
 * @property {string} [otherwise] The cure without those.
 * @property {string} key The book key to change, if there is one.
 * @property {string} file
 * @property {number} line
 */

export {};
