#pragma once

#include <string>

#include "formats/record/raw_puzzle.h"
#include "formats/record/record.h"

// Tags such as " variant=x" carry the rules that the cells of a line or a grid do not show.
namespace gridpress::formats {

using Tags = decltype(RawPuzzle::facts);

/// Empty if the cells say it all.
std::string tags_of(const Record& record);

/// Removes the tags from the line, and gives them.
Tags take_tags(std::string& line);

}  // namespace gridpress::formats
