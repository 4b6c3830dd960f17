#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "app/puzzles/puzzle_files.h"

namespace gridpress::app {

/// What a puzzle list tells of the class set that it was written for. Both are empty for any other source.
struct ListedClass {
  std::vector<std::string> pupils;  ///< A name for each sheet.
  /// For each week of a term, by how many levels its puzzles have risen since the first.
  std::map<int, int> rise_by_week;
};

ListedClass listed_class(std::span<const SourcePuzzle> puzzles);

}  // namespace gridpress::app
