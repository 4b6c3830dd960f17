title: Sudoku Variety
subtitle: Seven kinds of puzzle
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
  - {variant: samurai, count: 2}
  - {size: 16, count: 2}
  - {size: 25, difficulty: easy, count: 1}
