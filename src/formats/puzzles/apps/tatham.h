#pragma once

#include <string_view>
#include <vector>

#include "formats/record/raw_puzzle.h"

// What the games of Simon Tatham's collection have in common.
namespace gridpress::formats {

/// Removes up to `most_digits` from the start of `text`; 0 if there are none.
int take_number(std::string_view& text, int most_digits = 3);

/// The cells of each region or cage; none if the text is broken. It walks the borders between cells, first
/// along the rows and then down the columns. Each letter counts the open ones before a closed one, but none
/// follows a z.
std::vector<std::vector<int>> outlined_blocks(std::string_view text, int size);

/// `rules` begins with the size; `body` has the outlines, a comma and the targets. Throws Error (BadInput).
RawPuzzle keen_puzzle(std::string_view rules, std::string_view body, const Place& place);

}  // namespace gridpress::formats
