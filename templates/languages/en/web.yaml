# The playable page, and the player and helper of `gridpress serve`.
player:
  puzzle: "Puzzle {number}"
  mistakes: Mistakes
  time: Time
  # Five small buttons in a row: keep these short.
  undo: Undo
  erase: Erase
  notes: Notes
  hint: Hint
  solve: Solve
  solve_question: "Show the whole solution? This ends the game."
  solve_yes: Show the solution
  solve_no: Keep playing
  solved: "Solved in {time}. Well done!"
  revealed: This is the solution.
  # A hint without a reason, for a cell that logic does not reach yet.
  answer: "The answer in row {row}, column {column} is {symbol}."
  groundwork: The steps that lead to it
  new_game: New Game
  restart: Start over
  restart_question: "Clear this puzzle and start over?"
  previous: Previous puzzle
  next: Next puzzle
  number: Puzzle number or code
  not_found: "This book has no puzzle {name}."
  zoom: Larger cells
  keys: "Arrow keys move. Space switches notes on and off, ? gives a hint, and Ctrl+Z undoes."
  # What a screen reader says.
  grid: Sudoku grid
  keypad: Keypad
  cell: "Row {row}, column {column}"
  cage: "cage with sum {sum}"
  empty: empty
  given: given
  wrong: wrong
  # The rest is for `gridpress serve` only.
  level: Level
  variant: Variant
  size: Size
  boxes: Boxes
  language: Language
  working: Working…
  cancel: Cancel
  box_shape:
    wide: Wide
    tall: Tall
  page:
    design: Design
    play: Play
    helper: Helper

helper:
  puzzle: Your puzzle
  counts: Candidates in each cell
  legend: Point at a cell to see its candidates.
  possible: "Candidates: {list}"
  impossible: Nothing fits here
  start: Type a puzzle into the grid, paste one, or ask for a new one.
  next_step: Next step
  # Shows the candidates and where to look, and fills nothing in.
  hints_only: Hints only
  new_puzzle: New puzzle
  clear_all: Clear all
  paste: Or paste a puzzle, in any format
  read: Use this text
  done: The puzzle is solved.
  status:
    unique: This puzzle has exactly one solution.
    multiple: "This puzzle has more than one solution. Is a digit missing?"
    none: This puzzle has no solution. Check its digits.
    clash: The marked digits clash.
    unknown: It is not known yet whether this puzzle has one solution.
