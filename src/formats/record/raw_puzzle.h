#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "formats/puzzles/reader.h"

namespace gridpress::formats {

/// How much of its line a puzzle keeps, for messages.
inline constexpr std::size_t kLongestExcerpt = 500;

/// What a file says about one puzzle, whatever its format, before any of it is believed.
struct RawPuzzle {
  Place place;
  std::string cells;  ///< As plain_cells gives them.
  /// Named and spelt as in a record: "size", "regions", "pupil" and so on.
  std::map<std::string, std::string, std::less<>> facts;
};

/// Finds size and alphabet, and checks the rest. Throws Error (BadInput).
Found interpret(RawPuzzle raw, const ReadOptions& options);

/// Throws Error (BadInput) at `place`.
[[noreturn]] void refuse(const Place& place, std::string cause, std::string cure);

/// Whether a board has that many cells.
bool is_cell_count(std::size_t count);

/// Whether a board has that many digits.
bool is_board_size(std::size_t size);

}  // namespace gridpress::formats
