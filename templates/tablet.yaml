# For a stylus: an index to tap, and buttons between each puzzle, its hint and its solution. All is black
# on white, since e-ink shows greys poorly.
format: 1
extends: book

look: plain
buttons: true

designed_for: remarkable
margins: {top: 9mm, outer: 11mm, bottom: 8mm, inner: 11mm}
sizes: {title: 44pt, heading: 24pt, subheading: 13pt, text: 11.5pt, caption: 13pt, note: 9.5pt}
leading: 1.4
lines: {cell: 0.7pt, box: 2.3pt, frame: 2.6pt, cage: 0.7pt, rule: 0.9pt}
colors: {muted: black, accent: black, tint: "#dddddd", shade: "#d0d0d0"}

running_heads: none
captions:
  headline: true
  notes: ["{answer}", "{time}"]
openers: false

defaults:
  paper: remarkable
  printer: download
  hints: true
  front: [title, rules]
