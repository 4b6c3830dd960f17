#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "base/rng.h"
#include "generate/digger.h"
#include "generate/plan.h"

namespace gridpress::generate {

/// Makes attempts at the puzzles of a plan: draft, dig, grade. Each thread needs its own.
class Maker {
 public:
  /// A long attempt is abandoned once `is_cancelled` holds. The plan must outlive the maker.
  Maker(const Plan& plan, std::vector<Orbit> orbits, std::function<bool()> is_cancelled);

  /// Nothing if the puzzle turned out other than planned.
  std::optional<logic::GradedPuzzle> attempt(Rng& rng);

  bool is_cancelled() const { return is_cancelled_(); }
  /// Of all attempts so far.
  Cost cost() const { return cost_; }

 private:
  std::optional<logic::GradedPuzzle> dig_from(const Draft& draft, Rng& rng);
  std::optional<logic::GradedPuzzle> hunt_from(const Draft& draft, Rng& rng);
  int clue_goal(Rng& rng) const;
  bool may_remove(const Orbit& orbit) const;
  void dig(int goal);
  void climb(int goal);
  bool is_plainly_too_easy();
  std::optional<logic::GradedPuzzle> dig_marks(Rng& rng);
  void climb_marks(std::vector<int>& marks);
  std::optional<logic::GradedPuzzle> accepted(const Puzzle& puzzle, std::optional<logic::Grade> grade) const;
  std::optional<logic::Grade> grade(const Puzzle& puzzle);

  const Plan& plan_;
  Prices prices_;
  std::vector<Orbit> orbits_;
  std::function<bool()> is_cancelled_;
  Cost cost_ = 0;
  Digger digger_;
};

}  // namespace gridpress::generate
