# A book to sell as a download: bookmarks, links, a tutorial and hints.
title: The Sudoku Ladder
subtitle: One hundred puzzles, from easy to extreme
author: gridpress
printer: download
paper: a4
layout: 4
front: [title, copyright, contents, rules]
back: [techniques, log]
hints: true
seed: ladder
sections:
  - {difficulty: easy, count: 24}
  - {difficulty: medium, count: 28}
  - {difficulty: hard, count: 24}
  - {difficulty: expert, count: 16}
  - {difficulty: extreme, count: 8}
