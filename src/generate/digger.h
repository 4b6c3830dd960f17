#pragma once

#include <memory>

#include "generate/cost.h"
#include "generate/draft.h"
#include "generate/orbits.h"
#include "solve/deducer.h"
#include "solve/search.h"

namespace gridpress::generate {

/// Where search alone digs, a removal nearly always takes far fewer guesses than these.
inline constexpr solve::Nodes kGuessesPerRemoval = 5000;

/// Takes clues out of a puzzle without ever letting in a second solution.
class Digger {
 public:
  /// `budget` is for each search. The price of all work is added to `cost`.
  Digger(solve::Nodes budget, const Prices& prices, Cost& cost)
      : budget_(budget), prices_(prices), cost_(cost) {}

  void start(const Draft& draft);

  /// Blanks a given orbit if the toolbox shows that the solution stays the only one. A search that
  /// outruns its budget leaves the orbit given.
  bool try_remove(const Orbit& orbit, solve::Toolbox toolbox);
  void put_back(const Orbit& orbit);

  bool is_given(const Orbit& orbit) const;
  /// The toolbox must be short of Search.
  bool is_finished_by(solve::Toolbox toolbox);

  int clue_count() const { return clue_count_; }
  const Puzzle& puzzle() const { return draft_.puzzle; }
  const Digits& solution() const { return draft_.solution; }

 private:
  void blank(Cell cell);
  void give(Cell cell);
  bool is_forced(Cell cell, solve::Toolbox toolbox);

  solve::Nodes budget_;
  Prices prices_;
  Cost& cost_;
  Draft draft_;
  int clue_count_ = 0;
  std::unique_ptr<solve::Deducer> deducer_;
  std::unique_ptr<solve::Search> search_;  ///< Made when first needed, as most levels do without.
};

}  // namespace gridpress::generate
