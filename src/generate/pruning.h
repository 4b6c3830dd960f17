#pragma once

#include <span>

#include "generate/draft.h"
#include "generate/orbits.h"

// Digging among rules that are all solve::SolvedByNarrowing. Clues go in the order given, each if the toolbox
// gets as far without it.
namespace gridpress::generate {

/// Every cell must be given. Blanks orbits until `goal` givens are left, but never leaves fewer than the target allows.
void prune_givens(Draft& draft, std::span<const Orbit> orbits, int goal, const Target& target, Cost& cost);

/// Those of `marks`, which are indices into the constraints, that can go while the target keeps enough.
std::vector<int> spare_marks(const Draft& draft, std::span<const int> marks, const Target& target,
                             Cost& cost);

}  // namespace gridpress::generate
