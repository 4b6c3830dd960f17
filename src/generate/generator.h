#pragma once

#include <cstdint>
#include <functional>

#include "generate/cost.h"
#include "generate/recipe.h"
#include "grid/canonical.h"
#include "logic/grading/grade.h"
#include "platform/work.h"

namespace gridpress::generate {

/// Goes into the puzzle list. Raised whenever a seed gives other puzzles than before.
inline constexpr int kGeneratorVersion = 2;

/// Makes the puzzles of one book, none of them twice.
class Generator {
 public:
  /// `patience` is how much work may pass without a new puzzle. A run that finds them slowly gets more.
  explicit Generator(std::uint64_t seed, Cost patience = 10 * kSecond);

  /// Keeps a puzzle and its disguised copies out of later batches. False if it was out already.
  bool exclude(const Puzzle& puzzle);

  /// Takes each puzzle on the calling thread, and returns whether it wants more.
  using Sink = std::function<bool(logic::GradedPuzzle)>;

  /// Makes `count` puzzles from the random streams of `batch`, the same on any number of threads.
  /// A smaller count gives the first of a larger one's. Throws the recipe's refusals as an Error
  /// (BadInput), and an Error (Unmet) that says what to loosen when patience runs out.
  /// Heeds `work.stop`; progress is the sink's to report.
  void make(const Recipe& recipe, std::uint64_t batch, int count, const Work& work, const Sink& sink);

 private:
  std::uint64_t seed_;
  Cost patience_;
  PuzzleSet seen_;
};

}  // namespace gridpress::generate
