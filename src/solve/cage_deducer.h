#pragma once

#include <memory>

#include "solve/deducer.h"

namespace gridpress::solve {

/// The deducer for a geometry with cages. Every toolbox also fills the last cell of a cage, and from
/// BlockSingles up it keeps a cage that has one combination to those digits. It has no locked candidates.
std::unique_ptr<Deducer> make_cage_deducer(const Geometry& geometry);

}  // namespace gridpress::solve
