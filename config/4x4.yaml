title: First Sudoku
subtitle: Sixty small puzzles, from very first steps to tricky
size: 4
difficulty: [beginner, easy, medium, hard, expert]
count: 60
layout: 6
paper: a4
seed: 4x4
