#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "app/book/puzzle_pool.h"
#include "book/spec.h"
#include "logic/grading/grade.h"
#include "logic/grading/openings.h"
#include "platform/work.h"

namespace gridpress::app {

/// The number of puzzles for each value.
template <class Value>
using Histogram = std::map<Value, std::int64_t>;

/// The lower of the two middle values, where they differ. The histogram must not be empty.
int median(const Histogram<int>& histogram);

/// All that the statistics need of one puzzle.
struct Measures {
  int clues = 0;
  logic::Grade grade;
  logic::Openings openings;
  std::optional<bool> is_minimal;  ///< Nothing if the search gave up.
};

Measures measure(const Puzzle& puzzle, const Digits& solution, const logic::Grade& grade);

struct Stats {
  std::int64_t count = 0;
  std::int64_t minimal = 0;
  std::int64_t minimal_unknown = 0;
  Histogram<logic::Level> levels;
  Histogram<logic::Tier> tiers;
  Histogram<logic::Technique> techniques;
  Histogram<int> clues;
  Histogram<int> ratings;  ///< In tenths.
  Histogram<int> minutes;  ///< In hundredths.
  Histogram<int> singles;
  Histogram<int> naked_singles;
  Histogram<int> rounds;

  void add(const Measures& measures);
  /// How many puzzles the techniques up to this tier finish.
  std::int64_t finished_by(logic::Tier tier) const;
  std::int64_t without_naked_single() const;
};

/// Of the puzzles that `generate` would print for these contents.
Stats stats_of_fresh(const book::Contents& contents, PuzzlePool& pool, const Work& work);

/// One JSON object without a line end. There must be at least one puzzle.
std::string to_json(const Stats& stats);

}  // namespace gridpress::app
