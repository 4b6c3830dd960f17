# A 6 × 9 in paperback for Amazon KDP: the interior, and a cover with its spine worked out.
# docs/printing.md leads from here to the upload.
title: Sudoku for Slow Sundays
subtitle: A gentle start, a real challenge
author: gridpress
seed: slow-sundays

printer: kdp
paper: 6x9in
stock: cream
# isbn: your own ISBN puts a barcode on the back; without one, KDP adds its own.

layout: 2
sections:
  - {difficulty: easy, count: 60}
  - {difficulty: medium, count: 80}
  - {difficulty: hard, count: 60}

front: [title, copyright, contents, rules]

cover:
  color: teal
  blurb: |
    Put the kettle on. Here are **200 puzzles** for unhurried days, in three levels that rise as you do.
    Each has exactly one solution, and you can always reach it by reasoning alone. The answers are at the back.
