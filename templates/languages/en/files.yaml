# What `gridpress hint` prints besides the steps.
terminal:
  # The key to the marked cells under a grid.
  placed: "goes in"
  reduced: "loses a candidate"
  evidence: "the reason"
  go_on: "This step fills no cell yet. {flag} shows how it goes on."
  solved: "The puzzle is solved already."
  candidates:
    one: "{count} candidate"
    other: "{count} candidates"
