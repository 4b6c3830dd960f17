# For children who do not read digits yet: one picture puzzle a page, with pieces to cut out and glue in.
template: worksheet
title: Picture sudoku
size: 4
difficulty: [beginner, easy, medium]
count: 6
symbols: pictures
tiles: true
seed: pictures
