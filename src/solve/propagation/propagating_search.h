#pragma once

#include <memory>

#include "solve/search.h"

namespace gridpress::solve {

/// A guess among constraints takes several times as long as one among houses, and a budget stands for time.
inline constexpr Nodes kNodesPerPropagatedGuess = 4;

/// The search for a geometry with constraints.
std::unique_ptr<Search> make_propagating_search(const Geometry& geometry);

}  // namespace gridpress::solve
