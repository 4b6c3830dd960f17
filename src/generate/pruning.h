#pragma once

#include <span>
#include <vector>

#include "generate/draft.h"
#include "generate/orbits.h"

// Digging among rules that are all solve::SolvedByNarrowing. Clues go in the order given, each if the toolbox
// gets as far without it.
namespace gridpress::generate {

/// Every cell must be given. Blanks orbits until `goal` givens are left, but never leaves fewer than the
/// target allows.
void prune_givens(Draft& draft, std::span<const Orbit> orbits, int goal, const Target& target, Cost& cost);

/// Takes from `marks`, but leaves as many as the target wants. For a target past singles, one mark that they
/// need goes too, if the solution stays the only one. That makes a place where singles are stuck, and later
/// marks go only if they still get there. Returns whether the toolbox finishes the puzzle.
bool prune_marks(const Draft& draft, std::vector<int>& marks, const Target& target, Cost& cost);

}  // namespace gridpress::generate
