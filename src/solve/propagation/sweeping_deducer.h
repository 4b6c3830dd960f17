#pragma once

#include <memory>

#include "solve/deducer.h"

namespace gridpress::solve {

/// The deducer for a geometry with constraints. It uses those that are SeenAtAGlance, and no locked
/// candidates.
std::unique_ptr<Deducer> make_sweeping_deducer(const Geometry& geometry);

}  // namespace gridpress::solve
