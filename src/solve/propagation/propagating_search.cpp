#include "solve/propagation/propagating_search.h"

#include <optional>
#include <vector>

#include "solve/propagation/propagator.h"
#include "solve/search_run.h"

namespace gridpress::solve {
namespace {

class PropagatingSearch final : public Search {
 public:
  explicit PropagatingSearch(const Geometry& geometry)
      : cell_count_(geometry.cell_count()), propagator_(geometry) {}

  SearchResult count(const Digits& givens, std::int64_t limit, Nodes budget,
                     std::vector<Digits>* first) override {
    return search(propagator_.start(givens), {.limit = limit, .budget = budget, .first = first});
  }

  SearchResult find_other(const Digits& givens, const Digits& solution, Cell cell, Nodes budget) override {
    Options options = propagator_.start(givens);
    options[cell].erase(solution[cell]);
    return search(options, {.budget = budget, .guide = &solution});
  }

  SearchResult fill(Rng& rng, Nodes budget, Digits& grid) override {
    std::vector<Digits> found;
    const SearchResult result =
        search(propagator_.start(Digits(cell_count_)), {.budget = budget, .first = &found, .rng = &rng});
    if (!found.empty()) grid = found.front();
    return result;
  }

 private:
  SearchResult search(Options options, SearchRun run) {
    run.budget /= kNodesPerPropagatedGuess;
    if (propagator_.settle(options)) {
      if (most_promising(options)) propagator_.add_implied_constraints();
      explore(options, run);
    }
    run.result.nodes *= kNodesPerPropagatedGuess;
    return run.result;
  }

  /// Whether to go on.
  bool explore(Options& options, SearchRun& run) {
    while (propagator_.settle(options)) {
      const std::optional<Cell> cell = most_promising(options);
      if (!cell) {
        if (run.wants_solution()) run.first->push_back(digits_of(options));
        return run.count_solution();
      }
      if (!run.count_guess()) return false;
      const DigitSet guess = DigitSet::of(run.pick(*cell, options[*cell]));
      Options guessed = options;
      propagator_.note_guess(*cell);
      propagator_.narrow(guessed, *cell, guess);
      if (!explore(guessed, run)) return false;
      propagator_.narrow(options, *cell, options[*cell] - guess);
    }
    return true;
  }

  /// The open cell with the fewest options for the trouble that it has been in.
  std::optional<Cell> most_promising(const Options& options) const {
    std::optional<Cell> best;
    std::int64_t best_count = 0;
    for (int cell = 0; cell < cell_count_; ++cell) {
      if (options[cell].is_single()) continue;
      const std::int64_t count = options[cell].size();
      if (best && count * propagator_.trouble(*best) >= best_count * propagator_.trouble(cell)) continue;
      best = cell;
      best_count = count;
    }
    return best;
  }

  Digits digits_of(const Options& options) const {
    Digits digits(cell_count_);
    for (int cell = 0; cell < cell_count_; ++cell) digits[cell] = options[cell].lowest();
    return digits;
  }

  int cell_count_;
  Propagator propagator_;
};

}  // namespace

std::unique_ptr<Search> make_propagating_search(const Geometry& geometry) {
  return std::make_unique<PropagatingSearch>(geometry);
}

}  // namespace gridpress::solve
