#pragma once

#include <optional>
#include <string_view>

#include "draw/path.h"

namespace gridpress::draw {

/// From the `d` of an SVG path, with all commands but arcs. Nothing if it is malformed.
std::optional<Path> parse_path(std::string_view svg);

}  // namespace gridpress::draw
