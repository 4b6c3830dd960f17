#pragma once

#include <memory>

#include "solve/deducer.h"

namespace gridpress::solve {

/// For a geometry that has bands. Its answers are those of the general deducer.
std::unique_ptr<Deducer> make_band_deducer();

}  // namespace gridpress::solve
