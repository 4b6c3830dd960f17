#include "rules/killer/cage_steps.h"

#include <memory>
#include <optional>

#include "rules/killer/evidence.h"
#include "rules/killer/open_sum.h"
#include "rules/killer/techniques.h"

namespace gridpress::killer {
namespace {

using logic::Board;
using logic::Candidate;
using logic::Rating;
using logic::Step;
using logic::Steps;
using Reason = CageEvidence::Reason;

/// Calls `visit(cage, open)` for each cage whose number of open cells is in the range.
template <class Visit>
void for_each_open_cage(const Board& board, int fewest, int most, Visit visit) {
  const Geometry& geometry = board.geometry();
  for (const Cage& cage : cages_of(geometry)) {
    const OpenSum open(board, cage.cells, cage.value);
    if (open.size() >= fewest && open.size() <= most)
      visit(static_cast<int>(&cage - geometry.constraints().data()), open);
  }
}

Step cage_step(const OpenSum& open, const SumFit& fit, Rating rating, const CageEvidence::Facts& facts) {
  return open.step(kCageCombination, rating, fit, std::make_shared<CageEvidence>(open, fit, facts));
}

/// What a table of combinations says, without a look at the candidates.
Steps table_steps(const Board& board, bool has_one_combination, Rating rating) {
  Steps steps;
  for_each_open_cage(board, 2, kMaxSumDigit, [&](int cage, const OpenSum& open) {
    const CageRest rest = rest_of(board.geometry().constraints()[cage], board.digits(), board.size());
    if ((rest.combination_count == 1) != has_one_combination) return;
    SumFit fit;
    fit.options.fill(rest.digits);
    if (open.loses_to(fit)) steps.push_back(cage_step(open, fit, rating, {cage, Reason::NoCombination}));
  });
  return steps;
}

Steps fit_steps(const Board& board, int fewest, int most, Rating rating) {
  Steps steps;
  for_each_open_cage(board, fewest, most, [&](int cage, const OpenSum& open) {
    const SumFit fit = open.fit();
    if (open.loses_to(fit))
      steps.push_back(cage_step(open, fit, rating, {cage, Reason::NoFittingCombination}));
  });
  return steps;
}

/// The cage that holds all these cells of the house, if one does.
std::optional<int> cage_around(const Board& board, HouseId house, logic::Slots slots) {
  std::optional<int> around;
  for (const int slot : logic::Bits{slots}) {
    const std::optional<int> cage = cage_at(board.geometry(), board.geometry().house(house).cells[slot]);
    if (!cage || (around && around != cage)) return std::nullopt;
    around = cage;
  }
  return around;
}

}  // namespace

Steps find_last_cells_of_cages(const Board& board) {
  Steps steps;
  for_each_open_cage(board, 1, 1, [&](int cage, const OpenSum& open) {
    const SumFit fit = open.fit();
    if (fit.is_possible()) steps.push_back(cage_step(open, fit, {11}, {cage, Reason::LastCell}));
  });
  return steps;
}

Steps find_cages_with_one_combination(const Board& board) { return table_steps(board, true, {12}); }
Steps find_cages_with_several_combinations(const Board& board) { return table_steps(board, false, {16}); }
Steps find_small_cage_fits(const Board& board) { return fit_steps(board, 2, 3, {23}); }
Steps find_large_cage_fits(const Board& board) { return fit_steps(board, 4, kMaxSumDigit, {31}); }

Steps find_digits_locked_in_cages(const Board& board) {
  Steps steps;
  for_each_open_cage(board, 2, kMaxSumDigit, [&](int cage, const OpenSum& open) {
    const SumFit fit = open.fit();
    if (!fit.is_possible()) return;
    for (const Digit digit : fit.needed) {
      logic::CellSet victims = board.cells_with(digit);
      for (const Cell cell : open.cells()) {
        if (board.has({cell, digit})) victims &= board.topology().peers(cell);
      }
      if (victims.empty()) continue;
      Step& step =
          steps.emplace_back(cage_step(open, fit, {27}, {cage, Reason::CageNeedsDigit, DigitSet::of(digit)}));
      step.eliminations.clear();
      for (const Cell cell : victims) step.eliminations.push_back({cell, digit});
    }
  });
  return steps;
}

Steps find_cages_that_houses_need(const Board& board) {
  const Geometry& geometry = board.geometry();
  Steps steps;
  for (HouseId house = 0; house < static_cast<HouseId>(board.house_count()); ++house) {
    for (const Digit digit : board.missing(house)) {
      const std::optional<int> cage = cage_around(board, house, board.places(house, digit));
      if (!cage) continue;
      const OpenSum open(board, geometry.constraints()[*cage].cells, geometry.constraints()[*cage].value);
      const SumFit fit = open.fit(DigitSet::of(digit));
      if (!open.loses_to(fit) || fit.options == open.fit().options) continue;
      steps.push_back(
          cage_step(open, fit, {35}, {*cage, Reason::HouseNeedsCage, DigitSet::of(digit), house}));
    }
  }
  return steps;
}

std::vector<std::vector<Candidate>> rivals_by_sum(const Board& board, const Cage& cage) {
  const OpenSum open(board, cage.cells, cage.value);
  if (open.size() > 4) return {};
  const std::span<const Cell> cells = open.cells();
  std::vector<std::vector<Candidate>> groups;
  for (std::size_t first = 0; first < cells.size(); ++first) {
    for (const Digit digit : board.candidates(cells[first])) {
      const SumFit fit = open.assuming(first, digit).fit();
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

}  // namespace gridpress::killer
