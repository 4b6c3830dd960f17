# A sheet for each pupil, and a key for the teacher in class-set.solutions.pdf.
# Everyone solves the same puzzles in disguise: just as hard for all, and no use to copy.
template: worksheet
title: Friday puzzles
size: 6
difficulty: easy
sheets: shuffled
seed: class-set

# Or a number, or a class list from a spreadsheet: `pupils: class.csv`.
pupils: [Pupil A, Pupil B, Pupil C, Pupil D, Pupil E, Pupil F, Pupil G, Pupil H]
