# A puzzle a day for Amazon KDP, harder as the week goes on. End it on 2028-12-31 for the real thing.
title: A Sudoku a Day
author: gridpress
template: daily
printer: kdp
dates:
  from: 2028-01-01
  to: 2028-02-29
  levels: [easy, easy, medium, medium, hard, hard, medium]
cover: {style: classic}
seed: daily
