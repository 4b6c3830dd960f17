size: 6
difficulty: easy
count: 100
layout: 4
paper: a4
seed: 6x6 easy
