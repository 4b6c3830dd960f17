#pragma once

#include <optional>
#include <tuple>
#include <vector>

#include "app/puzzles/puzzle_files.h"

namespace gridpress::app {

/// A puzzle on its way into the book. Fresh ones take this form too, so that one path leads there.
struct ChosenPuzzle : SourcePuzzle {
  std::optional<logic::Level> asked_level;
  std::optional<logic::Level> section_level;  ///< The level asked for, where each level gets a section.

  /// Puzzles that differ in this belong in separate sections of the book.
  using SectionKey = std::tuple<int, std::optional<logic::Level>, Kind>;
  SectionKey section_key() const { return {listing.section, section_level, puzzle.kind()}; }
};
using ChosenPuzzles = std::vector<ChosenPuzzle>;

}  // namespace gridpress::app
