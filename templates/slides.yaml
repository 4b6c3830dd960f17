# For a projector: each puzzle as high as the screen, with numbered rows and columns, and then its answer in
# the same place.
format: 1
extends: book

look: plain
slides: true
legend: true
fonts:
  text: [Lexend-Regular, Lexend-SemiBold]

designed_for: widescreen
margins: {top: 7mm, outer: 22mm, bottom: 10mm, inner: 22mm}
sizes: {title: 56pt, heading: 34pt, subheading: 24pt, text: 21pt, caption: 20pt, note: 18pt, smallest: 10pt}
leading: 1.4
lines: {cell: 0.9pt, box: 2.8pt, frame: 3.2pt, cage: 0.9pt, rule: 1pt}
colors: {accent: "#1460aa"}

running_heads: none
captions:
  notes: []
bold_givens: true
openers: false

defaults:
  paper: widescreen
  orientation: landscape
  printer: download
  count: 10
  layout: 1
  solutions: next-page
  front: []
  back: []
