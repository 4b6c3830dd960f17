#pragma once

#include <string>

#include "platform/work.h"

namespace gridpress::app {

/// The generator's version, a hash of what one seed gives for recipes of every sort, and one for a rare
/// technique. Two builds with the same signature can be trusted to make the same books. It takes about a
/// second.
std::string seed_signature(const Work& work);

}  // namespace gridpress::app
