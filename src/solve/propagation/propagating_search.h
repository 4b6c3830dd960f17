#pragma once

#include <memory>

#include "solve/search.h"

namespace gridpress::solve {

/// A guess among sums takes several times as long as one among houses, and a budget stands for time.
inline constexpr Nodes kNodesPerCageGuess = 4;

/// The search for a geometry with cages. It keeps every cage's sum exactly, and those that follow
/// from the rule of 45.
std::unique_ptr<Search> make_cage_search(const Geometry& geometry);

}  // namespace gridpress::solve
