#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "grid/puzzle.h"
#include "logic/board/board.h"
#include "logic/technique.h"

namespace gridpress::logic {

enum class Level : std::uint8_t { Beginner, Easy, Medium, Hard, Expert, Extreme };
constexpr auto names_of(Level) {
  return std::array{"beginner", "easy", "medium", "hard", "expert", "extreme"};
}

struct Grade {
  Level level = Level::Beginner;
  Tier tier = Tier::NakedSingles;   ///< For Beyond, the rating is only a lower bound.
  Rating rating;                    ///< Of the hardest step, when the easiest is always taken.
  Technique technique = kLastCell;  ///< Of that step.
  double minutes = 0;               ///< Estimated solving time, rounded to two decimals.

  bool operator==(const Grade&) const = default;
};

/// A puzzle with exactly one solution.
struct GradedPuzzle {
  Puzzle puzzle;
  Digits solution;
  Grade grade;
};

/// `solution` must be the puzzle's only one.
Grade grade(const Puzzle& puzzle, const Digits& solution);

/// The same grade, or nothing as soon as the puzzle proves to be rated above `ceiling`. A puzzle past
/// the ladder counts as above every ceiling but kTopRating.
std::optional<Grade> grade_up_to(const Puzzle& puzzle, const Digits& solution, Rating ceiling);

}  // namespace gridpress::logic
