# IngramSpark, from summaries of its help pages of autumn 2026. When a rule changes, copy this file,
# mend it and give its path as `printer`. docs/printing.md explains the keys.
format: 1
name: IngramSpark
on_demand: true
pdf_x: true
ink: black

facing_pages: true
margin: 0.5in
bleed_width: 0.125in
bleed_at_spine: false

lowest_dpi: 300
fewest_pages: 18
page_multiple: 2
last_page_blank: true

cover:
  bleed: 0.125in
  safe: 0.25in
  # Ingram publishes no thickness for a page, so a book with a cover must give `spine`.
  spine_per_page: unknown
  spine_text_from: 48
  spine_text_clearance: 0.0625in
  barcode_width: 1.75in
  barcode_height: 1in
  barcode_offset: 0.25in

# The first binding and the first stock are the defaults.
bindings:
  paperback: {}

stocks:
  white: {most_pages: 1200}
  cream: {most_pages: 1050}
