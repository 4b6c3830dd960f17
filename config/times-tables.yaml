# Times-tables practice: each given digit is a sum to work out first. The key shows the digits.
template: worksheet
title: Times Tables Sudoku
difficulty: easy
count: 1
questions: [multiply, divide]
seed: times-tables
