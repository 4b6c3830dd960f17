#pragma once

#include <string>

#include "platform/work.h"

namespace gridpress::app {

/// The generator's version, and a hash of what one seed gives for recipes of every sort. Two builds with the
/// same signature can be trusted to make the same books. It takes about a second.
std::string seed_signature(const Work& work);

}  // namespace gridpress::app
