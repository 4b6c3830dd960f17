#include "logic/cages.h"

#include <array>
#include <optional>
#include <span>
#include <utility>

#include "grid/leftovers.h"
#include "grid/sums.h"

namespace gridpress::logic {
namespace {

/// Open cells with a known sum, and their candidates.
class SumGroup {
 public:
  /// Filled cells among `cells` are taken off the sum.
  SumGroup(const Board& board, std::span<const Cell> cells, int sum) : sum_(sum) {
    for (const Cell cell : cells) {
      sum_ -= board.digits()[cell];
      if (board.digits()[cell] != kBlank) continue;
      cells_[count_] = cell;
      candidates_[count_++] = board.candidates(cell);
    }
  }

  int size() const { return static_cast<int>(count_); }
  std::span<const Cell> cells() const { return {cells_.data(), count_}; }
  SumFit fit(DigitSet wanted = {}) const { return fit_distinct({candidates_.data(), count_}, sum_, wanted); }
  SumFit fit_with_repeats() const { return fit_repeating({candidates_.data(), count_}, sum_); }

  SumGroup assuming(std::size_t index, Digit digit) const {
    SumGroup group = *this;
    group.candidates_[index] = DigitSet::of(digit);
    return group;
  }

  bool loses_to(const SumFit& fit) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (!(candidates_[i] - fit.options[i]).empty()) return fit.is_possible();
    }
    return false;
  }

  /// A step with the group as its evidence, which leaves the cells only what fits.
  Step step(Technique technique, int tenths, int type, const SumFit& fit) const {
    Step step{.technique = technique,
              .rating = {tenths},
              .cells = {cells().begin(), cells().end()},
              .type = type,
              .sum = sum_};
    for (std::size_t i = 0; i < count_; ++i) {
      step.digits |= fit.options[i];
      for (const Digit digit : candidates_[i] - fit.options[i])
        step.eliminations.push_back({cells_[i], digit});
    }
    if (count_ == 1) {
      step.eliminations.clear();
      step.placements = {{cells_[0], step.digits.lowest()}};
    }
    return step;
  }

 private:
  std::array<Cell, kMaxSumDigit> cells_{};
  std::array<DigitSet, kMaxSumDigit> candidates_{};
  std::size_t count_ = 0;
  int sum_;
};

/// Calls `visit(cage, group)` for each cage whose number of open cells is in the range.
template <class Visit>
void for_each_open_cage(const Board& board, int fewest, int most, Visit visit) {
  int index = 0;
  for (const Cage& cage : board.geometry().cages()) {
    const SumGroup group(board, cage.cells, cage.value);
    if (group.size() >= fewest && group.size() <= most) visit(index, group);
    ++index;
  }
}

Step cage_step(int cage, const SumGroup& group, int tenths, CageReason reason, const SumFit& fit) {
  Step step = group.step(Technique::CageCombination, tenths, reason, fit);
  step.cages = {cage};
  return step;
}

/// What a table of combinations says, without a look at the candidates.
Steps table_steps(const Board& board, bool has_one_combination, int tenths) {
  Steps steps;
  for_each_open_cage(board, 2, kMaxSumDigit, [&](int cage, const SumGroup& group) {
    const CageRest rest = rest_of(board.geometry().cages()[cage], board.digits(), board.size());
    if ((rest.combination_count == 1) != has_one_combination) return;
    SumFit fit;
    fit.options.fill(rest.digits);
    if (group.loses_to(fit)) steps.push_back(cage_step(cage, group, tenths, kNoCombination, fit));
  });
  return steps;
}

Steps fit_steps(const Board& board, int fewest, int most, int tenths) {
  Steps steps;
  for_each_open_cage(board, fewest, most, [&](int cage, const SumGroup& group) {
    const SumFit fit = group.fit();
    if (group.loses_to(fit)) steps.push_back(cage_step(cage, group, tenths, kNoFittingCombination, fit));
  });
  return steps;
}

/// The cage that holds all these cells of the house, if one does.
std::optional<int> cage_around(const Board& board, HouseId house, Slots slots) {
  std::optional<int> around;
  for (const int slot : Bits{slots}) {
    const int cage = board.geometry().cage_of(board.geometry().house(house).cells[slot]);
    if (cage < 0 || around.value_or(cage) != cage) return std::nullopt;
    around = cage;
  }
  return around;
}

constexpr Range<int> kOneHouse{1, 1};
constexpr Range<int> kSeveralHouses{2, 4};

Steps leftover_steps(const Board& board, Range<int> cells, Range<int> houses, int tenths) {
  if (board.geometry().cages().empty()) return {};
  Steps steps;
  for (Leftover& leftover : leftovers(board.geometry(), board.digits(), cells, houses)) {
    const SumGroup group(board, leftover.cells, leftover.sum);
    const SumFit fit = leftover.is_distinct ? group.fit() : group.fit_with_repeats();
    if (!(group.size() == 1 ? fit.is_possible() : group.loses_to(fit))) continue;
    Step& step = steps.emplace_back(
        group.step(Technique::InniesAndOuties, tenths, leftover.is_outside ? kOuties : kInnies, fit));
    step.houses = std::move(leftover.houses);
    step.cages = std::move(leftover.cages);
  }
  return steps;
}

}  // namespace

Steps find_last_cells_of_cages(const Board& board) {
  Steps steps;
  for_each_open_cage(board, 1, 1, [&](int cage, const SumGroup& group) {
    const SumFit fit = group.fit();
    if (fit.is_possible()) steps.push_back(cage_step(cage, group, 11, kLastCellOfCage, fit));
  });
  return steps;
}

Steps find_cages_with_one_combination(const Board& board) { return table_steps(board, true, 12); }
Steps find_cages_with_several_combinations(const Board& board) { return table_steps(board, false, 16); }
Steps find_small_cage_fits(const Board& board) { return fit_steps(board, 2, 3, 23); }
Steps find_large_cage_fits(const Board& board) { return fit_steps(board, 4, kMaxSumDigit, 31); }

Steps find_digits_locked_in_cages(const Board& board) {
  Steps steps;
  for_each_open_cage(board, 2, kMaxSumDigit, [&](int cage, const SumGroup& group) {
    const SumFit fit = group.fit();
    if (!fit.is_possible()) return;
    for (const Digit digit : fit.needed) {
      CellSet victims = board.cells_with(digit);
      for (const Cell cell : group.cells()) {
        if (board.has({cell, digit})) victims &= board.topology().peers(cell);
      }
      if (victims.empty()) continue;
      Step& step = steps.emplace_back(cage_step(cage, group, 27, kCageNeedsDigit, fit));
      step.extra_digits = DigitSet::of(digit);
      step.eliminations.clear();
      for (const Cell cell : victims) step.eliminations.push_back({cell, digit});
    }
  });
  return steps;
}

Steps find_cages_that_houses_need(const Board& board) {
  const Geometry& geometry = board.geometry();
  if (geometry.cages().empty()) return {};
  Steps steps;
  for (HouseId house = 0; house < static_cast<HouseId>(board.house_count()); ++house) {
    for (const Digit digit : board.missing(house)) {
      const std::optional<int> cage = cage_around(board, house, board.places(house, digit));
      if (!cage) continue;
      const SumGroup group(board, geometry.cages()[*cage].cells, geometry.cages()[*cage].value);
      const SumFit fit = group.fit(DigitSet::of(digit));
      if (!group.loses_to(fit) || fit.options == group.fit().options) continue;
      Step& step = steps.emplace_back(cage_step(*cage, group, 35, kHouseNeedsCage, fit));
      step.houses = {house};
      step.extra_digits = DigitSet::of(digit);
    }
  }
  return steps;
}

std::vector<std::vector<Candidate>> rivals_by_sum(const Board& board, const Cage& cage) {
  const SumGroup group(board, cage.cells, cage.value);
  if (group.size() > 4) return {};
  const std::span<const Cell> cells = group.cells();
  std::vector<std::vector<Candidate>> groups;
  for (std::size_t first = 0; first < cells.size(); ++first) {
    for (const Digit digit : board.candidates(cells[first])) {
      const SumFit fit = group.assuming(first, digit).fit();
      for (std::size_t second = 0; second < cells.size(); ++second) {
        const DigitSet misses = board.candidates(cells[second]) - fit.options[second] - DigitSet::of(digit);
        if (second == first || misses.empty()) continue;
        std::vector<Candidate>& rivals = groups.emplace_back(1, Candidate{cells[first], digit});
        for (const Digit miss : misses) rivals.push_back({cells[second], miss});
      }
    }
  }
  return groups;
}

Steps find_single_leftovers_of_a_house(const Board& board) {
  return leftover_steps(board, {1, 1}, kOneHouse, 18);
}
Steps find_single_leftovers_of_houses(const Board& board) {
  return leftover_steps(board, {1, 1}, kSeveralHouses, 22);
}
Steps find_small_leftovers_of_a_house(const Board& board) {
  return leftover_steps(board, {2, 3}, kOneHouse, 33);
}
Steps find_small_leftovers_of_houses(const Board& board) {
  return leftover_steps(board, {2, 3}, kSeveralHouses, 42);
}
Steps find_large_leftovers_of_a_house(const Board& board) {
  return leftover_steps(board, {4, 5}, kOneHouse, 49);
}
Steps find_large_leftovers_of_houses(const Board& board) {
  return leftover_steps(board, {4, 5}, kSeveralHouses, 53);
}

}  // namespace gridpress::logic
