#pragma once

#include "base/rng.h"
#include "grid/geometry.h"

namespace gridpress::generate {

/// A board with fresh regions: connected, plump and never rectangles. Null if this try came out
/// ugly. A few such boards cannot be filled.
GeometryPtr random_regions(const Kind& kind, Rng& rng);

}  // namespace gridpress::generate
