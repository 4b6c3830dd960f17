# One plain sheet for a newsletter or an activity group: a title, a line of rules and a large grid.
format: 1
extends: worksheet

name_lines: false

sizes: {heading: 26pt, caption: 13pt, note: 9pt}
lines: {cell: 0.6pt, box: 2.2pt, frame: 2.5pt}
colors: {shade: "#dddddd"}

captions:
  name: "{puzzle}"
  notes: ["{answer}"]

answers: {cell: 4.4mm, grid: 32mm}

defaults:
  count: 1
  layout: 1
  solutions: upside-down
