#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "generate/orbits.h"
#include "generate/pattern.h"
#include "solve/search.h"

namespace gridpress::generate {

/// Givens in whole orbits, with which singles neither finish the puzzle nor strike a present candidate.
struct Mutant {
  Draft draft;           ///< Unless it is ripe, it may have other solutions too.
  Digits filled;         ///< As far as singles get.
  int strays = 0;        ///< The absent candidates that are still there by then.
  bool is_ripe = false;  ///< There are no strays, and there is one solution.
};

/// Builds puzzles around a pattern, and changes a few of their clues at a time.
class Mutator {
 public:
  /// The arguments must outlive it. The price of all work is added to `cost`.
  Mutator(const Geometry& geometry, const Pattern& pattern, const OrbitMap& orbits, Rng& rng,
          const Prices& prices, Cost& cost);

  /// Adds givens that strike the absent candidates, and then ones that rule out other solutions, as far as it
  /// can. Nothing if the draft's own givens are too many already.
  std::optional<Mutant> completed(Draft draft);
  /// The same, once a few givens have gone or changed.
  std::optional<Mutant> varied(Draft draft);

 private:
  bool change_solution(Draft& draft, Cell cell);
  bool make_unique(Draft& draft);
  bool give_one_of(std::vector<Cell> cells, Draft& draft);
  void give(Draft& draft, Cell cell) const;
  void blank(Draft& draft, Cell cell) const;
  bool stays_stuck(const Puzzle& puzzle);
  bool is_struck(logic::Candidate candidate, const Digits& digits) const;
  bool find_solutions(const Digits& givens, int limit);

  const Geometry& geometry_;
  const Pattern& pattern_;
  const OrbitMap& orbits_;
  Rng& rng_;
  const Prices& prices_;
  Cost& cost_;
  std::vector<bool> stays_blank_;
  std::unique_ptr<solve::Search> search_;
  std::vector<Digits> solutions_;  ///< Of the last search.
  Digits filled_;                  ///< By singles, in the last puzzle that stayed stuck.
};

}  // namespace gridpress::generate
