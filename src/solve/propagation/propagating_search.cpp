#include "solve/propagation/propagating_search.h"

#include <optional>
#include <vector>

#include "solve/propagation/propagator.h"
#include "solve/search_run.h"

namespace gridpress::solve {
namespace {

class CageSearch final : public Search {
 public:
  explicit CageSearch(const Geometry& geometry) : cell_count_(geometry.cell_count()), rules_(geometry) {}

  SearchResult count(const Digits& givens, std::int64_t limit, Nodes budget,
                     std::vector<Digits>* first) override {
    return run(rules_.start(givens), {.limit = limit, .budget = budget, .first = first});
  }

  SearchResult find_other(const Digits& givens, const Digits& solution, Cell cell, Nodes budget) override {
    Options options = rules_.start(givens);
    options[cell].erase(solution[cell]);
    return run(options, {.budget = budget, .guide = &solution});
  }

  SearchResult fill(Rng& rng, Nodes budget, Digits& grid) override {
    std::vector<Digits> found;
    const SearchResult tally =
        run(rules_.start(Digits(cell_count_)), {.budget = budget, .first = &found, .rng = &rng});
    if (!found.empty()) grid = found.front();
    return tally;
  }

 private:
  SearchResult run(Options options, SearchRun quest) {
    quest.budget /= kNodesPerCageGuess;
    if (rules_.settle(options)) {
      if (most_promising(options)) rules_.add_implied_sums();
      explore(options, quest);
    }
    quest.tally.nodes *= kNodesPerCageGuess;
    return quest.tally;
  }

  /// Whether to go on.
  bool explore(Options& options, SearchRun& quest) {
    while (rules_.settle(options)) {
      const std::optional<Cell> cell = most_promising(options);
      if (!cell) {
        if (quest.wants_solution()) quest.first->push_back(digits_of(options));
        return quest.count_solution();
      }
      if (!quest.count_guess()) return false;
      const DigitSet guess = DigitSet::of(quest.pick(*cell, options[*cell]));
      Options guessed = options;
      rules_.note_guess(*cell);
      rules_.narrow(guessed, *cell, guess);
      if (!explore(guessed, quest)) return false;
      rules_.narrow(options, *cell, options[*cell] - guess);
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
      if (best && count * rules_.trouble(*best) >= best_count * rules_.trouble(cell)) continue;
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
  CageRules rules_;
};

}  // namespace

std::unique_ptr<Search> make_cage_search(const Geometry& geometry) {
  return std::make_unique<CageSearch>(geometry);
}

}  // namespace gridpress::solve
