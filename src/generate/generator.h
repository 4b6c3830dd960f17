#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "base/work.h"
#include "generate/recipe.h"
#include "logic/grade.h"

namespace gridpress::generate {

/// Goes into the puzzle list. Raised whenever a seed gives other puzzles than before.
inline constexpr int kGeneratorVersion = 1;

/// Makes the puzzles of one book, none of them twice.
class Generator {
 public:
  explicit Generator(std::uint64_t seed);
  ~Generator();

  /// Keeps a puzzle and its disguised copies out of later batches. False if it was out already.
  bool exclude(const Puzzle& puzzle);

  /// Takes each puzzle on the calling thread, and returns whether it wants more.
  using Sink = std::function<bool(logic::GradedPuzzle)>;

  /// Makes `count` puzzles from the random streams of `batch`, the same on any number of threads.
  /// Throws Error (Unmet), saying what to loosen, when its budget passes without a new puzzle.
  /// Heeds `work.stop`; progress is the sink's to report.
  void make(const Recipe& recipe, std::uint64_t batch, int count, const Work& work, const Sink& sink);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridpress::generate
