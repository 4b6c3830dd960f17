#pragma once

#include <memory>

#include "solve/deducer.h"

namespace gridpress::solve {

/// For any geometry without constraints.
std::unique_ptr<Deducer> make_general_deducer(const Geometry& geometry);

}  // namespace gridpress::solve
