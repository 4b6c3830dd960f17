#pragma once

#include <memory>

#include "solve/search.h"

namespace gridpress::solve {

/// A search on any houses. It knows nothing of sums.
std::unique_ptr<Search> make_general_search(const Geometry& geometry);

}  // namespace gridpress::solve
