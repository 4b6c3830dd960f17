# A5 pages, two on each side of an A4 sheet, to fold and staple.
title: Pocket Sudoku
template: pocket
difficulty: [easy, medium]
count: 16
paper: a5
booklet: true
seed: pocket
