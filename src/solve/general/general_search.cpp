#include "solve/general/general_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <vector>

#include "solve/general/digit_maps.h"
#include "solve/search_run.h"

namespace gridpress::solve {
namespace {

template <int Words>
class GeneralSearch final : public Search {
 public:
  explicit GeneralSearch(const Geometry& geometry)
      : masks_(geometry), grid_(geometry.cell_count()), failures_(geometry.houses().size()) {}

  SearchResult count(const Digits& givens, std::int64_t limit, Nodes budget,
                     std::vector<Digits>* first) override {
    Maps& maps = start();
    return maps.place_givens(givens) ? search({.limit = limit, .budget = budget, .first = first})
                                     : SearchResult{};
  }

  SearchResult find_other(const Digits& givens, const Digits& solution, Cell cell, Nodes budget) override {
    Maps& maps = start();
    if (!maps.place_givens(givens)) return {};
    maps.rule_out(cell, solution[cell] - 1);
    return search({.budget = budget, .guide = &solution});
  }

  SearchResult fill(Rng& rng, Nodes budget, Digits& grid) override {
    start();
    const SearchResult result = search({.budget = budget, .rng = &rng});
    grid = grid_;
    return result;
  }

 private:
  using Maps = DigitMaps<Words>;
  using Cells = typename Maps::Cells;

  struct Guess {
    int cell;
    int digit;
  };

  Maps& start() {
    path_.clear();
    return path_.emplace_back(masks_, grid_.data());
  }

  /// Each guess goes on a copy, and is ruled out in the original, to which the search may return.
  SearchResult search(SearchRun run) {
    std::ranges::fill(failures_, 1);
    while (!path_.empty()) {
      Maps& maps = path_.back();
      if (!settle(maps, run)) {
        maps.culprits().for_each([&](int house) { ++failures_[house]; });
        path_.pop_back();
      } else if (maps.open().empty()) {
        if (run.wants_solution()) run.first->push_back(grid_);
        if (!run.count_solution()) break;
        path_.pop_back();
      } else {
        if (!run.count_guess()) break;
        const Guess guess = choose(maps, run);
        path_.push_back(maps);
        path_.end()[-2].rule_out(guess.cell, guess.digit);
        path_.back().place(guess.cell, guess.digit);
      }
    }
    return run.result;
  }

  /// False at a contradiction.
  bool settle(Maps& maps, const SearchRun& run) const {
    // On smaller boards locked candidates cost more than the guesses that they save, the more so in
    // filling a grid, where few guesses are wrong.
    const bool locks = Words > (run.rng == nullptr ? 2 : 6);
    Progress progress = Progress::Some;
    while (progress == Progress::Some && !maps.open().empty()) {
      progress = maps.naked_singles();
      if (progress != Progress::None) continue;
      progress = locks ? maps.template scan<true>(masks_.houses) : maps.template scan<false>(masks_.houses);
    }
    return progress != Progress::Contradiction;
  }

  Guess choose(const Maps& maps, const SearchRun& run) const {
    const int cell = most_troubled(with_fewest_candidates(maps));
    const DigitSet digits = maps.candidates(cell);
    if (digits.size() > 2 && run.rng == nullptr) {
      if (const std::optional<Guess> guess = one_of_two_places(maps)) return *guess;
    }
    return {cell, run.pick(cell, digits) - 1};
  }

  /// Counts the candidates of all cells at once: `planes[i]` holds bit i of each cell's count.
  Cells with_fewest_candidates(const Maps& maps) const {
    std::array<Cells, std::bit_width(unsigned{BoardMasks<Words>::kMaxDigits})> planes;
    for (int digit = 0; digit < masks_.size; ++digit) {
      Cells carry = maps.places(digit);
      for (Cells& plane : planes) {
        const Cells both = plane & carry;
        plane = (plane | carry) - both;
        carry = both;
      }
    }
    Cells fewest = maps.open();
    for (auto plane = planes.rbegin(); plane != planes.rend(); ++plane) {
      if (const Cells without = fewest - *plane; !without.empty()) fewest = without;
    }
    return fewest;
  }

  /// Guessing where contradictions arose before keeps the search on the part that is hard.
  int most_troubled(const Cells& cells) const {
    int best = 0;
    std::int64_t most = 0;
    cells.for_each([&](int cell) {
      std::int64_t failures = 0;
      masks_.houses_of[cell].for_each([&](int house) { failures += failures_[house]; });
      if (failures > most) best = cell;
      most = std::max(most, failures);
    });
    return best;
  }

  std::optional<Guess> one_of_two_places(const Maps& maps) const {
    std::optional<Guess> best;
    std::int64_t most = 0;
    for (int digit = 0; digit < masks_.size; ++digit) {
      maps.houses_without(digit).for_each([&](int house) {
        if (failures_[house] <= most) return;
        Cells places = maps.places(digit) & masks_.cells_of[house];
        const int cell = places.lowest();
        places.erase(cell);
        if (places.has_several()) return;
        best = {cell, digit};
        most = failures_[house];
      });
    }
    return best;
  }

  BoardMasks<Words> masks_;
  Digits grid_;
  std::vector<std::int64_t> failures_;  ///< By house, from 1.
  std::vector<Maps> path_;
};

}  // namespace

std::unique_ptr<Search> make_general_search(const Geometry& geometry) {
  return make_sized<Search, GeneralSearch>(geometry);
}

}  // namespace gridpress::solve
