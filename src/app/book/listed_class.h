#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "app/puzzles/puzzle_files.h"

namespace gridpress::app {

/// What a puzzle list tells of the class set or term that it was written for. Empty for any other source.
struct ListedClass {
  struct Sheet {
    std::string pupil;
    std::optional<logic::Level> start;  ///< Its first level, unless a later part is easier than an earlier.
  };
  struct Part {
    std::string title;
    int rise = 0;  ///< The levels by which it is above the first.
  };

  std::vector<Sheet> sheets;
  std::map<int, Part> parts;  ///< A term's weeks, or a class set's sections where it has several.
  bool is_term = false;
  bool has_own_sizes = false;  ///< Whether some pupils' grids differ in size from the others'.
};

ListedClass listed_class(std::span<const SourcePuzzle> puzzles);

/// The week, or else a class set's section, or else 0.
int part_of(const formats::Listing& listing);

}  // namespace gridpress::app
