# Loose sheets for a class: a heading, lines for name, class and date, the rules in one sentence, and
# the puzzles. Everything is black on white, so that photocopies come out like the original.
format: 1
extends: book

look: plain
worksheet: true
legend: true
fonts:
  text: [Lexend-Regular, Lexend-SemiBold]

margins: {top: 14mm, outer: 16mm, bottom: 14mm, inner: 16mm}
sizes: {heading: 22pt, subheading: 14pt, text: 11.5pt, caption: 11pt, note: 7.5pt}
leading: 1.4
lines: {cell: 0.7pt, box: 2pt, frame: 2.2pt, cage: 0.7pt, rule: 0.6pt}
colors: {muted: black, accent: black, tint: white, shade: white}

running_heads: none
captions:
  name: "{number}"
  notes: ["{id}"]

puzzles: {cell: 8mm, grid: 72mm}
answers: {cell: 3.7mm, grid: 23mm}
openers: false

defaults:
  count: page
  solutions: separate
  front: []
  back: []
