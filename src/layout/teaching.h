#pragma once

#include "layout/plan.h"

// The pages that explain sudoku.
namespace gridpress::layout {

/// The rules and a worked first move, for each kind of puzzle in the book.
void add_rules(Plan& plan);

/// A lesson for each technique that the book's puzzles need, on a position from one of them.
void add_tutorial(Plan& plan);

/// For each puzzle, a nudge at its first move and at its hardest. Sets the references' hint pages.
void add_hints(Plan& plan);

}  // namespace gridpress::layout
