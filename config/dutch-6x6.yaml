title: Mijn sudokuboek
subtitle: Zestig puzzels voor onderweg
language: nl
size: 6
difficulty: [easy, medium, hard]
count: 60
paper: a5
layout: 2
front: [title, owner, contents, rules, techniques]
back: [log]
hints: true
seed: onderweg
