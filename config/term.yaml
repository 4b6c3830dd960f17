# Six weeks that get harder, in piles to hand out, and a key for each week in term.solutions.pdf.
template: worksheet
title: Friday puzzles
size: 6
weeks: 6
difficulty: [easy, medium, hard]
count: 2
collate: section
seed: term

# A class list can give each pupil a level to start at, a size and a language: `pupils: class.csv`.
pupils: [Pupil A, Pupil B, Pupil C]
