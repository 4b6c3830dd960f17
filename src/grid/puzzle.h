#pragma once

#include <string>
#include <string_view>

#include "grid/digits.h"
#include "grid/geometry.h"

namespace gridpress {

struct Puzzle {
  GeometryPtr geometry;
  Digits givens;

  const Kind& kind() const { return geometry->kind(); }
  int clue_count() const;
};

/// The reverse of to_line, for text that is known to be well formed. Users' files go through `formats`.
Digits from_line(std::string_view line);

/// A short code such as "7KQ2-M9XD", printed beside the puzzle. It is the same in every release.
std::string puzzle_id(const Puzzle& puzzle);

}  // namespace gridpress
