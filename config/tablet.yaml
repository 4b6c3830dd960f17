# For reMarkable, with an index and buttons to tap. `paper` also takes ipad, ipad-pro and kindle-scribe.
title: Sudoku to Go
template: tablet
difficulty: [easy, medium, hard]
count: 30
seed: tablet
