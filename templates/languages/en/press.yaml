cover:
  # Under the title, when the book has no subtitle.
  with_solutions: With full solutions
  # The word under the large number on the badge. It must be short.
  puzzles: {one: puzzle, other: puzzles}
  # Heads the list of levels on the back.
  inside: In this book
  # The text on the back, when the book has none of its own. **Stars** make bold.
  blurb:
    opening:
      one: Pick up a pencil. This book holds **one puzzle**, with exactly one solution.
      other: Pick up a pencil. This book holds **{count} puzzles**, each with exactly one solution.
    graded: Every level is set by the reasoning that a puzzle really takes, so you know what you are in for.
    solutions: Stuck, or just want to be sure? The solutions are at the back.
