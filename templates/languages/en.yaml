# Every word that gridpress prints in a book. To add a language, copy this file, translate the texts,
# keep each {placeholder} as it is, and name your copy in the `language` key.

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
  calcudoku: Calcudoku
  futoshiki: Futoshiki
  greater-than: Greater Than Sudoku
  odd-even: Odd-Even Sudoku
  consecutive: Consecutive Sudoku
  kropki: Kropki Sudoku
  thermo: Thermo Sudoku
  anti-knight: Anti-Knight Sudoku
  killer+x: Killer Sudoku X
  killer+jigsaw: Killer Jigsaw Sudoku
  jigsaw+x: Jigsaw Sudoku X
  thermo+anti-knight: Anti-Knight Thermo Sudoku

book:
  volume: "Volume {number}"
  # A variant at another size than 9×9.
  sized: "{variant} {size}×{size}"
  combined: "{first} + {second}"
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
  # Heads a picture for a shop's page.
  inside: What’s inside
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
  next_page: "Solution on the next page"
  next_page_short: "See next page"
  # Where the answer comes with the next sheet or file.
  next_time: "Solution next time"
  # Above a small answer on a page of puzzles.
  solution_of: "Solution {number}"
  solution_of_date: "Solution for {date}"
  # Above a solution: the page of its puzzle.
  back: "Puzzle on page {page}"
  back_short: "p. {page}"
  clues: {one: "{count} clue", other: "{count} clues"}
  time: "Par {count} min"
  joint: " · "

# Days of the Gregorian calendar. In the short forms {month} is one of `short_months`. A language that
# declines months can add `months_alone`, for the form `month`.
date:
  full: "{weekday}, {month} {day}, {year}"
  weekday: "{weekday}, {month} {day}"
  day: "{month} {day}"
  month: "{month} {year}"
  year: "{year}"
  short: "{month} {day}"
  short_with_year: "{month} {day}, {year}"
  # The {day} of the first of a month, such as "{day}er" in French.
  first_day: "{day}"
  range: "{first} – {last}"
  months: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June,
    7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
  short_months: {1: Jan, 2: Feb, 3: Mar, 4: Apr, 5: May, 6: Jun,
    7: Jul, 8: Aug, 9: Sep, 10: Oct, 11: Nov, 12: Dec}
  weekdays: {1: Monday, 2: Tuesday, 3: Wednesday, 4: Thursday, 5: Friday, 6: Saturday, 7: Sunday}
  short_weekdays: {1: Mon, 2: Tue, 3: Wed, 4: Thu, 5: Fri, 6: Sat, 7: Sun}

# On a tablet. Each also heads the page that it leads to.
buttons:
  index: "Index"
  puzzle: "Puzzle"
  hint: "Hint"
  solution: "Solution"

# The page that opens a section.
opener:
  part: "Part {number}"
  # One of these says what the hardest puzzle of the section needs.
  needs:
    naked-singles: There is always a cell in which only one digit fits. Fill it in, and the next one opens up.
    scanning: Scanning is all it takes. Pick a digit, and look for the one place where it can still go.
    singles: Every step is a single, either a digit with one place left or a cell with one digit left.
    marks: "Start where a mark touches a digit, and follow the marks from cell to cell. A missing mark tells you something too."
    parity: "Place one digit at a time. Pass over the grey squares when you place an odd digit, and the grey discs when you place an even one."
    less: "Start from the signs. Look for the places of the lowest and the highest digit, and follow the longest chains."
    thermo: "Start from the longest thermometers. Low digits belong near the bulb, and high ones near the tip."
    sums: Start from the sums. Work out which digits can make up a cage, and place them one at a time.
    targets: "Start from the cages that few digits can make. Note what each may hold, and place the digits one at a time."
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

# The building blocks of explanations. A digit may be a number, a letter or a picture's name, so give it
# no article. No sentence starts with a cell or a house, which are in lower case.
phrase:
  cell: "r{row}c{column}"
  named: "“{name}”" # A picture or a word that stands for a digit.
  comma: "{first}, {last}"
  and: "{first} and {last}"
  or: "{first} or {last}"
  notation: "Cells are named by row and column: {cell} is the cell in row 2, column 3."
  box_numbers: "Boxes are numbered from left to right, starting at the top."

# Houses and cages always follow "in", so use the case and the article that it takes.
house:
  row: "row {number}"
  column: "column {number}"
  box: "box {number}"
  window: "window {number}"
  region: "the region of {cell}"
  cage: "the cage of {cell}"
  falling_diagonal: "the falling diagonal"
  rising_diagonal: "the rising diagonal"
  # Where several grids overlap.
  box_at: "the box of {cell}"
  row_part: "row {number} (columns {first} to {last})"
  column_part: "column {number} (rows {first} to {last})"

symbol:
  circle: circle
  triangle: triangle
  square: square
  star: star
  heart: heart
  moon: moon
  cross: cross
  diamond: diamond
  spiral: spiral
  arrow: arrow
  lightning: lightning
  cloud: cloud
  cat: cat
  fish: fish
  house: house
  flower: flower
  apple: apple
  car: car
  tree: tree
  sun: sun
  boat: boat
  butterfly: butterfly
  umbrella: umbrella
  snail: snail
  elephant: elephant
  duck: duck
  rabbit: rabbit
  turtle: turtle
  giraffe: giraffe
  owl: owl
  dog: dog
  crab: crab
  snake: snake
  banana: banana
  ice-cream: ice cream
  cherries: cherries
  cheese: cheese
  carrot: carrot
  egg: egg
  grapes: grapes
  bread: bread
  cupcake: cupcake
  bus: bus
  plane: plane
  bicycle: bicycle
  ship: ship
  rocket: rocket
  train: train
  helicopter: helicopter
  tractor: tractor
  balloon: balloon
  # One of the user's own, whose file has no plain name.
  numbered: "picture {number}"

# {each} is one of `each`, {house} one of `every`, and {houses} a list of those.
rules:
  title: "How to play"
  goal: "Some cells are filled in already. Fill in the others, so that all these rules hold."
  goal_bare: "Fill in the cells, so that all these rules hold."
  house: "In {house}, {each} appears exactly once."
  cages: "The digits in a dashed cage are all different, and add up to the small number in its corner."
  grids: "Five grids overlap. Each follows the rules, and a box that two of them share counts for both."
  promise: "Every puzzle has exactly one solution."
  brief: "Fill the grid so that {each} appears exactly once in {houses}."
  brief_cages: "Fill the grid so that {each} appears exactly once in {houses}, and the digits in each dashed cage differ and add up to its small number."
  targets: "The digits in each cage with a heavy outline make the number in its corner. The sign says how: {signs}. A number without a sign is the cell’s digit. A digit may repeat in a cage, but not in a row or column."
  brief_targets: "Fill the grid so that {each} appears exactly once in {houses}, and the digits in each outlined cage make its small number by its sign: {signs}. A number without a sign is the cell’s digit. A digit may repeat in a cage, but not in a row or column."
  sign:
    sum: "+ for their sum"
    difference: "− for the larger minus the smaller"
    product: "× for their product"
    quotient: "÷ for the larger divided by the smaller"
  brief_grids: "Fill all five overlapping grids so that {each} appears exactly once in {houses} of each grid."
  word: "A puzzle with letters under its grid is filled with those letters. Its framed cells then spell a word."
  brief_word: "The framed cells spell a word."
  odd: "A cell with a grey disc holds an odd digit."
  even: "A cell with a grey square holds an even digit. A plain cell may hold either kind."
  bar: "Two digits with a bar between them differ by 1, like 3 and 4."
  no_bar: "All bars are shown: digits side by side with no bar between them never differ by 1."
  white_dot: "Two digits with a white dot between them differ by 1, like 4 and 5."
  black_dot: "At a black dot, one digit is twice the other, like 3 and 6. Between 1 and 2, the dot may be white or black."
  no_dot: "All dots are shown: digits side by side with no dot do not differ by 1, and neither is twice the other."
  apart_1_2: "Cells a knight’s move apart, two steps one way and one to the side, never hold the same digit."
  less: "A sign between two cells points at the smaller digit, and opens towards the larger one."
  thermo: "Along a grey thermometer the digits rise from the round bulb to the tip, by steps of any size."
  brief_less: "Fill the grid so that {each} appears exactly once in {houses}, and every sign points at the smaller digit."
  brief_thermo: "Fill the grid so that {each} appears exactly once in {houses}, and the digits rise along each thermometer from its bulb."
  at_sections: "Where a part of the book has rules of its own, its first page gives them."
  no_boxes: "Where a grid has no boxes, only its rows and columns count."
  first_move: "A first move"
  first_scan: "Look for a place for {digit} among the highlighted cells. In each one with a cross, it would break a rule."
  first_place: "So {digit} goes in the one that is left."
  each:
    digit: "each digit from {first} to {last}"
    number: "each number from {first} to {last}"
    listed: "each of {symbols}"
    word: "each word"
    symbol: "each symbol"
    shape: "each shape"
    picture: "each picture"
    letter: "each letter"
  every:
    row: "every row"
    column: "every column"
    box: "every {rows}×{columns} box"
    region: "every outlined region"
    diagonal: "each marked diagonal"
    window: "every marked window"

# A step is told as its reason, then `place` or `remove`. {cells}, {pivots} and {digits} are lists with
# "and"; {any_cell}, {any_pivot}, {any_digit} and {extra} are lists with "or".
step:
  place: "So {digit} goes in {cell}."
  remove: "So remove {removals}."
  removal: "{digits} from {cells}"
  then: "{first}; {last}" # Joins removals, and the claims of a chain.
  direct: "Once you remove {removals}, there is only one place for {digit} in {house}."
  last_cell: "Only one cell is still empty in {houses}, and only {digit} is missing."
  scan: "Look for a place for {digit} in {houses}. It is already in {blockers}, which closes every empty cell but one."
  hidden_single: "There is only one place left for {digit} in {houses}."
  naked_single: "Everything but {digit} is ruled out for {cell}."
  locked: "The only places for {digit} in {houses} are {cells}. They also lie in {cover}, so it cannot go anywhere else there."
  naked_subset: "In {houses}, the cells {cells} can hold nothing but {digits}. They use those up, and leave none for the other cells."
  hidden_subset: "In {houses}, the only places for {digits} are {cells}. That leaves no room in those cells for anything else."
  fish: "In {houses}, the places for {digit} all lie in {covers}. Whichever are right, they supply each of those, and leave none for their other cells."
  ends: "One end of this chain must be {digit}, so no cell that sees both ends can be."
  hinge: "The hinge {cell} is {any_digit}."
  wing: "If it is {choice}, then {cell} is {digit}."
  wing_result: "In every case {digit} lands in {any_cell}, so no cell that sees all of those can hold it."
  large_wing: "The cells {all} have only {digits} to share, with none to spare. A candidate outside them that would take one of these from them all must be wrong."
  rectangle: "If {cells} held only {digits}, the two could change places, and the puzzle would have two solutions."
  bug: "But for the extra candidates in {pivots}, every empty cell would have two, each of them twice in every unit. Such a position never has just one solution."
  escape_1: "Only an extra candidate in {pivots} can prevent that."
  escape_2: "To prevent that, {extra} must go in {any_pivot}, so no cell that sees all of those can hold it."
  escape_3: "To prevent that, {extra} must go in {any_pivot}. In {houses} they thus act as one cell, which forms a subset with {partners}."
  escape_4: "To prevent that, one of {pivots} takes an extra candidate. The other takes {extra}, which has no other place in {houses}."
  aligned_pair: "Try every way to fill {pivots}. Drop those that clash, and those that leave nothing for {any_cell}. Some candidates are in none of the rest."
  # {assumption} and each of {claims} is one of the four statements that follow.
  suppose: "Suppose that {assumption}. Then, in turn: {claims}."
  is: "{cell} is {digit}"
  is_not: "{cell} is not {digit}"
  is_in: "{digit} is in {any_cell}"
  is_not_in: "{digit} is not in {any_cell}"
  also: "But it also follows that {claims}."
  contradiction: "That is a contradiction."
  cycle: "The chain is back where it began, and it works backwards too. Either way, one end of each weak link is true."
  cases: "One of the following assumptions must be right."
  all_cases: "Every case ends the same way."
  # {chain} is like "4 < r1c2 < r1c3". It starts at a filled cell or an open one, below or above {cell}.
  less: "The signs say that {chain}."
  thermo: "The thermometer says that {chain}."
  filled_below: "That makes {cell} at least {digit}."
  filled_above: "That makes {cell} at most {digit}."
  open_below: "As {end} is at least {start}, {cell} is at least {digit}."
  open_above: "As {end} is at most {start}, {cell} is at most {digit}."
  look_for: "Look for a place for {digit} in {houses}."
  ruled_out: "It is already ruled out for {cells}."
  closed_below: "It is too small for {cells}, since {chains}."
  closed_above: "It is too large for {cells}, since {chains}."
  shutout_places: "The only places for {digit} in {houses} are {cells}."
  shutout_all: "If {cell} were {extra}, the signs would rule out {digit} for each of them."
  shutout_some: "If {cell} were {extra}, the signs would rule out {digit} for {pivots}, and {partners} could not take it either."
  shutout_none: "That would leave no place for {digit}."
  fork_below: "The signs make {cell} larger than {cells}. Those differ, as they lie in {houses}, so at their lowest they are {digits}."
  fork_above: "The signs make {cell} smaller than {cells}. Those differ, as they lie in {houses}, so at their highest they are {digits}."
  cage: "The digits in {cage} differ and add up to {sum}."
  combination_2: "Only {digits} occur in the combinations that do this."
  combination_3: "Given the candidates of these cells, only a few combinations still fit."
  combination_4: "Every combination that fits includes {extra}, so no cell that sees all its places in the cage can hold it."
  combination_5: "In {houses}, {extra} can only go in this cage, so the combination must include it."
  innies: "The digits in {houses} add up to {total}. Take away the cages that lie inside, and any other digits that are known."
  outies: "The digits in {houses} add up to {total}. Take that, and any known digits that stick out, from the sum of the cages that cover them."
  rest_one: "That leaves {sum} for {cells}."
  rest: "That leaves {sum} for {cells} together."
  target:
    alone: "There is just one cell in {cage}, and its number is {target}."
    sum: "The digits in {cage} add up to {target}."
    difference: "The two digits in {cage} differ by {target}."
    product: "The digits in {cage} multiply to {target}."
    quotient: "In {cage}, one digit is {target} times the other."
    ways: "That can only be {ways}."
    fitting_ways: "With what its cells can still hold, that can only be {ways}."
    many_ways: "The ways to do that have only {digits} in its empty cells."
    many_fitting_ways: "Try each candidate of {cells}: for some, the other cells cannot make up the rest."
    exact_total: "The digits in {houses} add up to {total}. The known digits and the other cages there make {known}."
    claims: "However it is filled, {digit} is in {any_cell}, and so nowhere else in {houses}."
    needed: "In {houses}, {digit} can only go in this cage, so only the ways that put it there count."
    total: "The digits in {houses} add up to {total}. Take away those that are known, and what the other cages can add up to there."
    rest_one: "Of its candidates, that leaves {sums} for {cells}."
    rest: "Of the sums that {cells} can have, that leaves {sums}."
  trial: "No pattern helps here, so try the candidates of one cell: all but one lead to a dead end."
  odd: "Grey discs allow only odd digits in {cells}."
  even: "Grey squares allow only even digits in {cells}."
  parity_count: "That uses up {digits} in {houses}, and leaves none of that kind for the other cells."
  one_left: "Of those, only {digit} is still possible."
  bar: "The bar between {cell} and {cells} means that their digits differ by 1."
  white_dot: "The white dot between {cell} and {cells} means that their digits differ by 1."
  black_dot: "The black dot between {cell} and {cells} means that one digit is twice the other."
  no_bar: "No bar joins {cell} to {any_cell}, so they cannot differ by 1."
  no_dot: "No dot joins {cell} to {any_cell}, so they cannot differ by 1, and neither can be twice the other."
  partner: "With {choices} in {cell}, that allows only {extra} in {cells}."
  any_partner: "Only {extra} can be part of such a pair."
  no_partner: "With {choices} in {cell}, that rules out {digits}."
  never_partner: "Whether {cell} is {choices}, putting {any_digit} next to it would break that or repeat a digit."
  run: "Marks join {cells}, each to the next."
  run_ways: "In that order, they can only hold {ways}."
  run_fits: "List the ways to fill them that keep every mark, with no repeat in cells that see each other. Some candidates are in none."
  run_needs: "Every way to fill these cells uses {digit}, so no cell that sees all its places among them can hold it."
  cornered: "In {houses}, {digit} must go in {any_cell}. So {cell} either holds it or stands next to it. Next to it, {extra} would not suit the mark, or the lack of one, between the two."
  pincer: "In {houses}, {digit} must go in {any_cell}, so no cell that sees all of those can hold it."
  apart_1_2: "A knight’s move counts here too."

# A nudge says where to look, and no more.
nudge:
  last_cell: "What is missing in {house}?"
  digit: "Where can {digit} go in {house}?"
  naked_single: "One cell in {house} has only one option."
  candidates: "Compare the candidates in {house}."
  less: "Follow the signs in {house}."
  thermo: "Follow a thermometer in {house}."
  start: "Start in {house}."
  cage: "Which digits fit in {house}?"
  house_sum: "Add up the cages in {house}."
  factors: "Split the number in {house} into its factors."
  line_total: "What must the digits in {house} add up to?"
  trial: "Try out a cell in {house}."
  parity: "Look at the grey cells in {house}."
  mark: "Follow a mark in {house}."
  no_mark: "What does a missing mark rule out in {house}?"

hints:
  title: "Hints"
  intro: "Each puzzle has two hints: first one for the opening move, then one for the hardest. They say where to look, and leave the finding to you."
  hardest: # {count} cells are still empty at that point.
    one: "**{technique}**, with {count} cell to go.\n{nudge}"
    other: "**{technique}**, with {count} cells to go.\n{nudge}"
  hardest_first: "**{technique}.** The first move is also the hardest."
  first_move: "The first move"
  hardest_move: "The hardest move"

tutorial:
  title: "Solving techniques"
  intro: "These are the techniques that the puzzles in this book call for, the easiest first. Each is shown on a position from one of those puzzles."
  terms: "A **unit** is a row, a column, a box or any other group of cells that must hold each digit once. Two cells **see** each other if they cannot hold the same digit. A cell’s **candidates** are the digits that may still go in it."
  symbols: "Whatever is said here of digits holds for the symbols of this book."
  diagrams: "In the diagrams the small digits are candidates. Where a step is about one digit, only its candidates are shown."
  source: "From puzzle {number}"
  source_date: "From the puzzle of {date}"
  # The key to the diagrams.
  key:
    area: "where to look"
    found: "what goes in"
    source: "already placed"
    closed: "closed by it"
    pattern: "candidate in the pattern"
    removed: "candidate to remove"
    strong: "strong link: if not this, then that"
    weak: "weak link: if this, then not that"

worksheet:
  name: "Name"
  class: "Class"
  date: "Date"
  key: "Answer key"
  sheet: "Sheet {number}"
  everyone: "All sheets"
  week: "Week {number}"
  tiles: "Pieces to cut out"
  tiles_for: "Pieces for puzzle {number}"
  tiles_for_date: "Pieces for {date}"
  tiles_intro: "Cut out the pieces. Each belongs in one empty cell."

# The sums that stand for given digits, with the signs that the language's primary schools use.
question:
  add: "{first}+{second}"
  subtract: "{first}−{second}"
  multiply: "{first}×{second}"
  divide: "{first}÷{second}"
  # It comes before the rules.
  intro: "First work out each sum, and write the answer under it, in the same cell."

technique:
  last-cell:
    name: "Last cell"
    idea: "When a unit has only one empty cell, that cell takes the one digit that is missing."
  hidden-single:
    name: "Hidden single"
    idea: "Choose a digit and a unit that lacks it. Wherever that digit already stands, it closes the cells that it sees. If just one cell of the unit stays open, the digit goes there."
  direct-pointing:
    name: "Direct pointing"
    idea: "When a digit’s places in a box all lie on one line, it closes the rest of that line, just as a placed digit does. That can leave it a single place in another box."
  direct-claiming:
    name: "Direct claiming"
    idea: "When a digit’s places on a line all lie in one box, it closes the rest of that box. That can leave it a single place on another line."
  direct-hidden-pair:
    name: "Direct hidden pair"
    idea: "When two digits fit only in the same two cells of a unit, those cells are taken. That can leave a third digit a single place."
  naked-single:
    name: "Naked single"
    idea: "Choose a cell, and count off the digits that it sees. If only one digit is left, it goes there."
  direct-hidden-triple:
    name: "Direct hidden triple"
    idea: "When three digits fit only in the same three cells of a unit, those cells are taken. That can leave a fourth digit a single place."
  cornered-digit:
    name: "Cornered digit"
    idea: "When all of a digit’s places in a unit are one cell or its neighbours, that cell either holds the digit or stands beside it. Its candidates that could not stand beside it in any of those places can go."
  marked-run:
    name: "Run of marks"
    idea: "Cells that marks join one after another can be filled in only a few ways, since a digit cannot come back within a unit. Candidates that are in none can go, and a digit that is in all leaves the cells that see its places."
  marked-pair:
    name: "Marked pair"
    idea: "Each candidate beside a mark needs a partner on the other side, or it can go. And if every pair that is left uses the same digit, the cells that see both lose it."
  missing-mark:
    name: "Missing mark"
    idea: "All marks are shown, so a neighbour without one cannot hold a digit that would call for one. This works beside an empty cell too, for digits that suit none of its candidates."
  partner-digit:
    name: "Partner digit"
    idea: "A digit on one side of a mark leaves at most two for the other side. If one of those is ruled out already, the other goes in."
  parity-count:
    name: "Odd-even count"
    idea: "When a unit has as many empty squares as it lacks even digits, the squares take them all, and its other cells are odd. The same goes for discs and odd digits."
  parity-cell:
    name: "Odd or even cell"
    idea: "A grey cell has only the odd digits to choose from, or only the even ones. Strike out the others, and count off those that it sees: often just one is left."
  parity-scan:
    name: "Odd-even scan"
    idea: "Look for a digit’s place in a unit as usual, but also pass over the cells that are marked for the other kind: squares for an odd digit, discs for an even one. If one cell stays open, the digit goes there."
  sign-squeeze:
    name: "Squeezed by signs"
    idea: "Signs can leave a cell just one digit. A cell that is smaller than 2 must be 1, and one that is larger than 2 and smaller than 4 must be 3."
  sign-scan:
    name: "Scanning with signs"
    idea: "Pick a digit and look for its place, with the signs in mind. The lowest digit never goes on the open side of a sign, and the highest never at its point."
  chain-ends:
    name: "Ends of a chain"
    idea: "Each sign in a chain is a step of at least one, so the large end loses its low candidates and the small end its high ones. Start from a filled cell, or from the lowest or highest candidate of an empty one."
  sign-fork:
    name: "Fork of signs"
    idea: "Cells in one unit all differ. A cell that is larger than two of them is therefore at least 3, and one that is larger than three at least 4. The same works downwards, and with whatever candidates are left."
  sign-shutout:
    name: "Shut out by signs"
    idea: "Suppose that a cell has one of its candidates, and follow the signs from it. If that leaves some digit no place at all in a unit, the candidate is wrong."
  thermo-squeeze:
    name: "Squeezed on a thermometer"
    idea: "A thermometer can leave a cell just one digit. Before a 2 there is only room for 1, and between a 2 and a 4 only for 3."
  thermo-scan:
    name: "Scanning with thermometers"
    idea: "Pick a digit and look for its place, with the thermometers in mind. The lowest digit can only be on one at its bulb, and the highest only at its tip."
  thermo-bounds:
    name: "Thermometer bounds"
    idea: "Each cell of a thermometer is at least one more than the cell before, so the third is at least 3. Count up from the bulb and down from the tip, or from any digit or candidate on the way, and remove what is out of reach."
  cage-combination:
    name: "Cage combination"
    idea: "Only a few sets of different digits make a cage’s sum: 4 in two cells is always 1 and 3. A candidate that is part of no such set can go."
  innies-and-outies:
    name: "Innies and outies"
    idea: "The digits of every unit add up to the same total. When cages almost cover some units, the difference is the sum of the cells left over inside, or of those that stick out."
  last-in-cage:
    name: "Last cell of a cage"
    idea: "When a cage has just one empty cell, work back from its number to find what is missing."
  cage-factors:
    name: "Cage factors"
    idea: "Split a cage’s product into as many digits as it has cells: 15 in two cells is always 3 times 5. A candidate that is part of no such split can go."
  target-combination:
    name: "Ways to fill a cage"
    idea: "Only a few sets of digits make a cage’s number, and fewer still fit the candidates of its cells. A candidate that is part of none can go."
  cage-and-line:
    name: "Cage and line"
    idea: "If every way to fill a cage puts a digit in the same row or column, it can be removed from the rest of that line. And if a line has a digit only inside one cage, the cage must put it there."
  line-total:
    name: "Line total"
    idea: "Every row and column adds up to the same total. What the other cages can bring to it limits the sum of the cells that are left, whatever their own sign."
  pointing:
    name: "Pointing"
    idea: "When a digit’s places in a box all lie on one line, one of them must hold it. It can be removed from the rest of that line."
  claiming:
    name: "Claiming"
    idea: "When a digit’s places on a line all lie in one box, one of them must hold it. It can be removed from the rest of that box."
  pincer:
    name: "Pincer"
    idea: "A digit’s few places in a unit may all see the same cell outside it, some along a line and some by a knight’s move. One of them holds the digit, so that cell cannot."
  naked-pair:
    name: "Naked pair"
    idea: "Two cells of a unit that have only the same two candidates will take one each. Those digits can be removed from the unit’s other cells."
  x-wing:
    name: "X-Wing"
    idea: "A digit has just two places in each of two rows, and they lie in the same two columns. It takes opposite corners of this rectangle, so it can be removed from the rest of both columns. Rows and columns may swap roles."
  hidden-pair:
    name: "Hidden pair"
    idea: "When two digits fit only in the same two cells of a unit, they fill those cells. All other candidates can be removed from them."
  naked-triple:
    name: "Naked triple"
    idea: "Three cells of a unit that have only three candidates between them will use all three. Those digits can be removed from the unit’s other cells."
  swordfish:
    name: "Swordfish"
    idea: "A digit’s places in three rows all lie in the same three columns. Each column gets it from one of those rows, so it can be removed from the rest of the columns. Rows and columns may swap roles."
  hidden-triple:
    name: "Hidden triple"
    idea: "When three digits fit only in the same three cells of a unit, they fill those cells. All other candidates can be removed from them."
  skyscraper:
    name: "Skyscraper"
    idea: "A digit has just two places on each of two parallel lines, and one end of each lies on a common base. The base can hold it only once, so one of the two tops must. Cells that see both tops lose it."
  kite:
    name: "Two-string kite"
    idea: "A digit has just two places in a row and two in a column, and one end of each lies in the same box. The box can hold it only once, so one of the far ends must. Cells that see both far ends lose it."
  turbot-fish:
    name: "Turbot fish"
    idea: "A digit has just two places in each of two units, and one end of each sees the other. Those two cannot both hold it, so one of the far ends must. Cells that see both far ends lose it."
  empty-rectangle:
    name: "Empty rectangle"
    idea: "A digit’s places in a unit fall into two groups, such as a row and a column of a box: if it is not in one, it is in the other. Joined to a unit where it has two places, this makes a short chain. Cells that see both ends lose the digit."
  xy-wing:
    name: "XY-Wing"
    idea: "A hinge with two candidates sees two wings with two each. Whichever digit the hinge takes, it forces one wing to the digit that the wings share. Cells that see both wings lose that digit."
  xyz-wing:
    name: "XYZ-Wing"
    idea: "This is an XY-Wing whose hinge may also take the wings’ shared digit. One of the three cells must hold it, so cells that see all three lose it."
  unique-rectangle:
    name: "Unique rectangle"
    idea: "Four cells in two rows, two columns and two boxes cannot end up with only two digits: these could change places, and a puzzle has only one solution. Whatever would lead to that is wrong."
  unique-loop:
    name: "Unique loop"
    idea: "This is a unique rectangle with six or more cells. If they all ended up with the same two digits, these could change places. Whatever would lead to that is wrong."
  naked-quad:
    name: "Naked quad"
    idea: "Four cells of a unit that have only four candidates between them will use all four. Those digits can be removed from the unit’s other cells."
  jellyfish:
    name: "Jellyfish"
    idea: "A digit’s places in four rows all lie in the same four columns, so it can be removed from the rest of those columns. Rows and columns may swap roles."
  hidden-quad:
    name: "Hidden quad"
    idea: "When four digits fit only in the same four cells of a unit, they fill those cells. All other candidates can be removed from them."
  three-strong-links:
    name: "Three strong links"
    idea: "A strong link is a unit in which a digit has just two options. Three of them, joined by ends that see each other, make a chain. One of its ends holds the digit, so cells that see both lose it."
  wxyz-wing:
    name: "WXYZ-Wing"
    idea: "Four cells have four candidates between them, and all but one of these can appear there only once. So the remaining digit must be used, and cells that see all its places lose it."
  bug:
    name: "BUG"
    idea: "If every empty cell had two candidates, and each candidate two places in every unit, the puzzle could not have just one solution. Close to this “bivalue universal grave”, one of the extra candidates must be true."
  four-strong-links:
    name: "Four strong links"
    idea: "Four units in which a digit has just two options, joined by ends that see each other, make a chain. One of its ends holds the digit, so cells that see both lose it."
  vwxyz-wing:
    name: "VWXYZ-Wing"
    idea: "Five cells have five candidates between them, and all but one of these can appear there only once. So the remaining digit must be used, and cells that see all its places lose it."
  aligned-pair-exclusion:
    name: "Aligned pair exclusion"
    idea: "List the ways to fill two cells together, and strike out those that would leave another cell with no candidate. A candidate that is in none of the remaining pairs can go."
  aligned-triple-exclusion:
    name: "Aligned triple exclusion"
    idea: "List the ways to fill three cells together, and strike out those that would leave another cell with no candidate. A candidate that is in none of the remaining ways can go."
  x-cycle:
    name: "X-cycle"
    idea: "Strong and weak links on one digit take turns round a closed loop. Every second place on it holds the digit, so cells that see both ends of a weak link lose it."
  y-cycle:
    name: "Y-cycle"
    idea: "Cells with two candidates form a closed loop, and each shares a digit with the next. One of the two must hold that digit, so cells that see both lose it."
  x-chain:
    name: "X-chain"
    idea: "Suppose that a digit is in a cell, or that it is not, and follow that digit alone from unit to unit. If you arrive at the opposite, the assumption was wrong."
  y-chain:
    name: "Y-chain"
    idea: "Make an assumption and follow it through cells with two candidates: each loses one and must take the other. If you arrive at the opposite, the assumption was wrong."
  mixed-cycle:
    name: "Mixed cycle"
    idea: "A closed loop runs through cells with two candidates and units with two places for a digit. One end of each weak link is true, so any candidate that clashes with both ends can go."
  mixed-chain:
    name: "Mixed chain"
    idea: "Make an assumption and follow it through cells with two candidates and units with two places for a digit. If you arrive at the opposite, the assumption was wrong."
  nishio:
    name: "Nishio"
    idea: "Suppose that a digit is in a cell, and work out everything that follows for that digit alone. If it can no longer be placed in every unit, the assumption was wrong."
  cell-forcing-chains:
    name: "Cell forcing chains"
    idea: "Follow a chain from each candidate of one cell. One of them is right, so whatever all the chains agree on is true."
  region-forcing-chains:
    name: "Region forcing chains"
    idea: "Follow a chain from each place that a digit has in one unit. One of them is right, so whatever all the chains agree on is true."
  dynamic-forcing-chains:
    name: "Dynamic forcing chains"
    idea: "Follow an assumption and keep track of all that it rules out, so that each conclusion can build on several earlier ones. A contradiction disproves it, and whatever follows in every case is true."
  trial:
    name: "Trial and error"
    idea: "When no pattern helps, pencil in a candidate and solve on. If you reach a dead end, go back and take another."

cover:
  # Under the title, when the book has no subtitle.
  with_solutions: With full solutions
  large_print: Large print
  # The word under the large number on the badge. It must be short.
  puzzles: {one: puzzle, other: puzzles}
  # Heads the list of levels on the back.
  inside: In this book
  # The text on the back, when the book has none of its own. **Stars** make bold.
  blurb:
    opening:
      one: Pick up a pencil. This book holds **one puzzle**, with exactly one solution.
      other: Pick up a pencil. This book holds **{count} puzzles**, each with exactly one solution.
    graded: Every level is set by the reasoning that a puzzle really takes, so you know what you are in for.
    solutions: Stuck, or just want to be sure? The solutions are at the back.

# What `gridpress hint` prints besides the steps.
terminal:
  # The key to the marked cells under a grid.
  placed: "goes in"
  reduced: "loses a candidate"
  evidence: "the reason"
  go_on: "This step fills no cell yet. {flag} shows how it goes on."
  solved: "The puzzle is solved already."
  candidates:
    one: "{count} candidate"
    other: "{count} candidates"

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
  go: Go
  not_found: "This book has no puzzle {name}."
  none_left: There is no other unfinished puzzle at this level.
  games: Your games
  finished: Solved
  unsaved: This browser cannot save your games, so they are lost when you close this page.
  no_storage: "This browser's storage is blocked or full, so your work is lost when you leave this page, even for one of the others above."
  zoom: Larger cells
  keys: "Arrow keys move. Space switches notes on and off, ? gives a hint, and Ctrl+Z undoes."
  # What a screen reader says.
  grid: Sudoku grid
  keypad: Keypad
  odd: odd
  even: even
  consecutive: "{cells} differ by 1"
  double: "of {cells}, one is twice the other"
  cell: "Row {row}, column {column}"
  less: "{first} is less than {last}"
  thermo: "thermometer rising along {cells}"
  cage: "cage with sum {sum}"
  sum: "cage with sum {target}"
  difference: "cage with difference {target}"
  product: "cage with product {target}"
  quotient: "cage with quotient {target}"
  empty: empty
  given: given
  wrong: wrong
  broken: breaks a rule
  in_word: "part of the word"
  # The rest is for `gridpress serve` only.
  level: Level
  variant: Variant
  size: Size
  boxes: Boxes
  language: Language
  working: Working…
  cancel: Cancel
  retry: Try again
  delete: Delete
  delete_question: "Delete this game for good?"
  box_shape:
    wide: Wide
    tall: Tall
  page:
    design: Design
    play: Play
    helper: Helper
    about: About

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
  blank: Blank
  keys: Typing moves on to the next cell. Space or 0 leaves a blank, and Backspace goes back.
  change_question: "Your digits cannot all be kept in this kind of puzzle. Change it anyway?"
  change: Change
  status:
    unique: This puzzle has exactly one solution.
    multiple: "This puzzle has more than one solution. Is a digit missing?"
    none: This puzzle has no solution. Check its digits.
    clash: The marked digits clash.
    broken: The digits in the red frame break a rule.
    unknown: It is not known yet whether this puzzle has one solution.
  # What follows the status.
  differences: Two of the solutions differ in the marked cells.
  suspects: One of the marked digits may be mistyped.
  no_suspect: No single digit is to blame. Look for several slips or a shifted row, and check the variant.
  mends: "With one of these changes it has exactly one solution:"
  mend: "{cell}: {right} instead of {wrong}"
  fits:
    wide: These digits fit wide boxes.
    tall: These digits fit tall boxes.
  turn:
    wide: Use wide boxes
    tall: Use tall boxes
  # What a screen reader says of a marked cell.
  suspect: may be mistyped
  differs: solutions differ here
