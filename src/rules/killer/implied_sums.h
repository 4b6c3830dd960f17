#pragma once

#include <vector>

#include "grid/geometry.h"

namespace gridpress::killer {

/// The sums that the rule of 45 gives a search, the smallest first.
std::vector<Constraint> implied_sums(const Geometry& geometry);

}  // namespace gridpress::killer
