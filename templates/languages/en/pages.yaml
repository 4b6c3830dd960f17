language:
  code: en
  direction: ltr
  digits: "0123456789"
  decimal: "."
  plural:
    one: n = 1

level:
  beginner: Beginner
  easy: Easy
  medium: Medium
  hard: Hard
  expert: Expert
  extreme: Extreme

variant:
  classic: Sudoku
  x: Sudoku X
  windoku: Windoku
  jigsaw: Jigsaw Sudoku
  killer: Killer Sudoku
  samurai: Samurai Sudoku

book:
  # A variant at another size than 9×9.
  sized: "{variant} {size}×{size}"
  # For a book without a title of its own. {kind} is a variant, with its size where needed.
  title:
    beginner: "{kind} for Beginners"
    easy: "Easy {kind}"
    medium: "Medium {kind}"
    hard: "Hard {kind}"
    expert: "Expert {kind}"
    extreme: "Extreme {kind}"
  mixed_title: Sudoku Collection
  puzzles: {one: "{count} puzzle", other: "{count} puzzles"}
  puzzles_with_solutions: {one: "{count} puzzle with its solution", other: "{count} puzzles with solutions"}
  section: "{kind}: {level}"
  level_range: "{low} to {high}"
  range: "{first}–{last}"
  contents: Contents
  numbered: {one: "Puzzle {numbers}", other: "Puzzles {numbers}"}
  solutions: Solutions
  solutions_of: "{title}: Solutions"
  owner: This book belongs to
  copyright: "© {author}"
  isbn: "ISBN {isbn}"
  promise: Every puzzle in this book has exactly one solution.
  made_with: Made with gridpress.
  blank_grids: Spare grids
  notes: Notes
  # The table in which solvers record their times. Its column heads must be short.
  log: {title: Solving log, number: No., date: Date, time: Time}

# The lines around a grid. The short forms are for narrow grids.
caption:
  puzzle: "Puzzle {number}"
  answer: "Solution on page {page}"
  answer_short: "Solution p. {page}"
  # Where the solutions are a file of their own.
  key: "Answer key, page {page}"
  key_short: "Key p. {page}"
  # Above a solution: the page of its puzzle.
  back: "Puzzle on page {page}"
  back_short: "p. {page}"
  clues: {one: "{count} clue", other: "{count} clues"}
  time: "Par {count} min"
  joint: " · "

# The page that opens a section.
opener:
  part: "Part {number}"
  # One of these says what the hardest puzzle of the section needs.
  needs:
    naked-singles: There is always a cell in which only one digit fits. Fill it in, and the next one opens up.
    scanning: Scanning is all it takes. Pick a digit, and look for the one place where it can still go.
    singles: Every step is a single, either a digit with one place left or a cell with one digit left.
    sums: Start from the sums. Work out which digits can make up a cage, and place them one at a time.
    look-ahead: Mostly you place one digit at a time, but now and then you must think a step ahead.
    locked-candidates: >-
      Notes begin to pay off. Look for digits that are confined to a few cells, and rule them out elsewhere.
    subsets: Keep notes. Expect to need pairs and triples, which claim their cells and shut other digits out.
    patterns: >-
      Keep full notes. The hardest steps are patterns that reach across the grid, such as wings and fish.
    chains: Keep full notes, and take your time. The hardest steps are chains of “if this, then that”.
    beyond: Some of these puzzles are so hard that you may have to try a digit and see where it leads.
  no_guessing: You never need to guess.
  by_clues: This level goes by the number of clues.
  mixed: The levels vary here. This is what the hardest puzzles ask of you.
  practises: "Technique to practise: {technique}."
  hardest: "Hardest steps: {techniques}."
  comma: ", "
  # The labels under three figures.
  puzzles: {one: Puzzle, other: Puzzles}
  clues: Clues
  minutes: {one: Minute, other: Minutes}
