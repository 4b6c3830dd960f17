#pragma once

#include <functional>

#include "base/rng.h"
#include "formats/record/record.h"

namespace gridpress::app {

/// Gives `sink` up to `count` copies of a solved puzzle, relabelled and moved so that each differs from
/// the original and from the others. They keep its grade. Returns how many: fewer if the rules allow no more.
int shuffled_copies(const formats::Record& original, int count, Rng& rng,
                    const std::function<void(const formats::Record&)>& sink);

}  // namespace gridpress::app
