#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/rng.h"
#include "grid/geometry.h"
#include "solve/solver.h"

namespace gridpress::solve {

/// What a search came to.
struct SearchResult {
  std::int64_t solutions = 0;
  Nodes nodes = 0;
  bool ran_out = false;  ///< Of budget, so there may be more solutions.
};

/// A backtracking search on one geometry, which must outlive it. It keeps its working memory
/// between calls, so each thread needs its own.
class Search {
 public:
  virtual ~Search() = default;

  /// Counts solutions up to `limit`, and appends the first two to `first` unless that is null.
  virtual SearchResult count(const Digits& givens, std::int64_t limit, Nodes budget,
                             std::vector<Digits>* first) = 0;

  /// Looks for one solution that differs from `solution` in `cell`, which `givens` leaves blank.
  virtual SearchResult find_other(const Digits& givens, const Digits& solution, Cell cell, Nodes budget) = 0;

  /// Looks for one solution of the empty board by random guesses, and writes it to `grid`.
  virtual SearchResult fill(Rng& rng, Nodes budget, Digits& grid) = 0;
};

/// The fastest search for the geometry.
std::unique_ptr<Search> make_search(const Geometry& geometry);

}  // namespace gridpress::solve
