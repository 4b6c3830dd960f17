title: Large Print Sudoku
template: large-print
difficulty: [easy, medium]
count: 24
paper: letter
seed: large print
