# Amazon KDP, from summaries of its help pages of autumn 2026. When a rule changes, copy this file,
# mend it and give its path as `printer`. docs/printing.md explains the keys.
format: 1
name: Amazon KDP
on_demand: true
links: false
metadata: false
ink: black

facing_pages: true
margin: 0.25in
margin_with_bleed: 0.375in
gutters: {150: 0.375in, 300: 0.5in, 500: 0.625in, 700: 0.75in, 828: 0.875in}
bleed_width: 0.125in
bleed_at_spine: false

thinnest_line: 0.75pt
smallest_type: 7pt
lightest_grey: 10
lowest_dpi: 300
page_multiple: 2
longest_blank_run: 2
# Korean and Persian were not on its list in 2022, nor Turkish and Arabic on an earlier one.
unlisted_languages: [ko, fa, tr, ar]
notes: [Do not tick "low-content book" for a puzzle book.]

cover:
  safe: 0.125in
  spine_text_from: 80
  spine_text_clearance: 0.0625in
  barcode_width: 2in
  barcode_height: 1.2in
  barcode_offset: 0.25in

# The first binding and the first stock are the defaults.
bindings:
  paperback:
    fewest_pages: 24
    cover: {bleed: 0.125in}
    trims:
      - sizes: [5x8in, 5.06x7.81in, 5.25x8in, 5.5x8.5in, 6x9in, 6.14x9.21in, 6.69x9.61in, 7x10in,
                7.44x9.69in, 7.5x9.25in, 8x10in]
        most_pages: {white: 828, cream: 776, groundwood: 812, standard-color: 600}
      - sizes: [8.25x6in, 8.25x8.25in]
        most_pages: {white: 800, cream: 750, groundwood: 784, standard-color: 600}
      - sizes: [8.5x8.5in, 8.5x11in]
        most_pages: {white: 590, cream: 550, groundwood: 578, standard-color: 600}
      - sizes: [8.27x11.69in]
        most_pages: {white: 780, cream: 730, groundwood: 764, standard-color: none, premium-color: 590}
      # No limit is known for custom sizes, so they get the lowest of those above.
      - from: 4x6in
        to: 8.5x11.69in
        most_pages: {white: 590, cream: 550, groundwood: 578, standard-color: 600}
  hardcover:
    fewest_pages: 75
    most_pages: 550
    cover: {bleed: 15mm, extra_width: 5mm, extra_height: 6mm, hinge: 10mm, spine_extra: 4.8mm, barcode_lift: 0.375in}
    trims:
      - sizes: [5.5x8.5in, 6x9in, 6.14x9.21in, 7x10in, 8.25x11in]

stocks:
  white:
    inks: [black]
    in_color: standard-color
    cover: {spine_per_page: 0.002252in}
  cream:
    inks: [black]
    cover: {spine_per_page: 0.0025in}
  groundwood:
    inks: [black]
    bindings: [paperback]
    cover: {spine_per_page: 0.00235in}
  standard-color:
    ink: color
    inks: [color]
    bindings: [paperback]
    fewest_pages: 72
    cover: {spine_per_page: 0.002252in}
  premium-color:
    ink: color
    inks: [color]
    cover: {spine_per_page: 0.002347in}
