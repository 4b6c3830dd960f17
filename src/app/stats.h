#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "app/supply.h"
#include "base/work.h"
#include "book/spec.h"
#include "logic/grade.h"
#include "logic/openings.h"

namespace gridpress::app {

/// The number of puzzles for each value.
template <class Value>
using Tally = std::map<Value, std::int64_t>;

/// The lower of the two middle values, where they differ. The tally must not be empty.
int median(const Tally<int>& tally);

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
  Tally<logic::Level> levels;
  Tally<logic::Tier> tiers;
  Tally<logic::Technique> techniques;
  Tally<int> clues;
  Tally<int> ratings;  ///< In tenths.
  Tally<int> minutes;  ///< In hundredths.
  Tally<int> singles;
  Tally<int> naked_singles;
  Tally<int> rounds;

  void add(const Measures& measures);
  /// How many puzzles this toolbox finishes.
  std::int64_t finished_by(logic::Tier tier) const;
  std::int64_t without_naked_single() const;
};

/// Of the puzzles that `generate` would print for these contents.
Stats stats_of_fresh(const book::Contents& contents, Supply& supply, const Work& work);

/// One JSON object without a line end. There must be at least one puzzle.
std::string to_json(const Stats& stats);

}  // namespace gridpress::app
