#pragma once

#include <optional>
#include <string_view>

#include "formats/record/raw_puzzle.h"

namespace gridpress::formats {

/// Reads a game id of Simon Tatham's Solo, such as "2x3:b5a1c3_6…". Nothing for any other line;
/// throws Error (BadInput) for an id that is broken or does not spell out its puzzle.
std::optional<RawPuzzle> read_solo_id(std::string_view line, const Place& place);

}  // namespace gridpress::formats
