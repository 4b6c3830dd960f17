# A puzzle a day: the date as each page's headline, and a calendar to open each month. Give it `dates`.
format: 1
extends: book

fonts:
  text: [Lora-Regular, Lora-Bold, Lora-Italic]
  headings: [Lora-Regular, Lora-Bold, Lora-Italic]

designed_for: 6x9in
margins: {top: 13mm, outer: 13mm, bottom: 12mm, inner: 14mm}
sizes: {title: 42pt, heading: 28pt, subheading: 12pt, text: 10.5pt, caption: 12pt, note: 8.5pt}

captions:
  headline: true

answers: {cell: 5mm, grid: 36mm}

defaults:
  paper: 6x9in
  count: year
  layout: 1
  front: [title, owner, contents, rules]
