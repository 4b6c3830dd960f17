title: Sudoku Variety
subtitle: Fifteen kinds of puzzle
author: gridpress
printer: download
difficulty: [easy, medium]
count: 4
front: [title, contents, rules]
seed: variety
sections:
  - {variant: x}
  - {variant: windoku}
  - {variant: jigsaw}
  - {variant: killer}
  - {variant: calcudoku, size: 6, layout: 4}
  - {variant: futoshiki, size: 6, layout: 4}
  - {variant: greater-than}
  - {variant: odd-even}
  - {variant: consecutive}
  - {variant: kropki}
  - {variant: thermo}
  - {variant: anti-knight}
  - {variant: samurai, count: 2}
  - {size: 16, count: 2}
  - {size: 25, difficulty: easy, count: 1}
