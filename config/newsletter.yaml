# A puzzle a week, with last week's answer. Add `split: page` for a file a week.
title: This Week’s Sudoku
template: handout
difficulty: easy
count: 8
dates: {from: 2027-01-04, every: week}
solutions: previous
seed: newsletter
