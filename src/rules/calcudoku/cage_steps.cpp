#include "rules/calcudoku/cage_steps.h"

#include <memory>
#include <utility>

#include "rules/calcudoku/evidence.h"
#include "rules/calcudoku/techniques.h"

namespace gridpress::calcudoku {
namespace {

using logic::Board;
using logic::Step;
using logic::Steps;
using Reason = TargetEvidence::Reason;

constexpr Range<int> kSeveralOpen{2, kMostCells};

/// One that leaves the cage's cells only what is `kept`.
Step step_in(const OpenCage& cage, logic::Technique technique, logic::Rating rating, Packed kept,
             TargetEvidence::Facts facts) {
  return {.technique = technique,
          .rating = rating,
          .eliminations = cage.candidates_beyond(kept),
          .evidence = std::make_shared<TargetEvidence>(cage, std::move(facts))};
}

/// Calls `visit(cage, house, inside)` for each house with several open cells of a cage.
template <class Visit>
void for_each_shared_house(const Board& board, Visit visit) {
  OpenCage::for_each(board, kSeveralOpen, [&](const OpenCage& cage) {
    for (std::size_t i = 0; i < cage.cells().size(); ++i) {
      for (const HouseId house : board.geometry().houses_of(cage.cells()[i])) {
        const Packed inside = cage.open_in(board.topology().cells(house));
        // From its first cell only.
        if ((inside & (whole_cell(i) | (whole_cell(i) - 1))) == whole_cell(i) && inside != whole_cell(i))
          visit(cage, house, inside);
      }
    }
  });
}

/// The places that the house has for the digit outside the cage.
std::vector<logic::Candidate> places_outside(const Board& board, const OpenCage& cage, HouseId house,
                                             Digit digit) {
  std::vector<logic::Candidate> places;
  for (const int slot : logic::Bits{board.places(house, digit)}) {
    const Cell cell = board.geometry().house(house).cells[slot];
    if (std::ranges::count(cage.cells(), cell) == 0) places.push_back({cell, digit});
  }
  return places;
}

}  // namespace

Steps find_unused_digits(const Board& board, bool has_one_combination) {
  const logic::Rating rating = has_one_combination ? kOneCombinationRating : kCombinationsRating;
  Steps steps;
  OpenCage::for_each(board, kSeveralOpen, [&](const OpenCage& cage) {
    const Packed options = cage.options() | cage.open();
    const DigitUse use = digit_use(cage.fillings(), options, cage.open());
    if (use.has_one_combination() != has_one_combination || !cage.loses_to(everywhere(use.in_some))) return;
    steps.push_back(step_in(cage, cage.operation() == Operation::Multiply ? kCageFactors : kTargetCombination,
                            rating, everywhere(use.in_some),
                            {Reason::UnusedDigits, cage.open(), options, use.in_some}));
  });
  return steps;
}

Steps find_misfits(const Board& board, Range<int> open_cells) {
  Steps steps;
  OpenCage::for_each(board, open_cells, [&](const OpenCage& cage) {
    const Packed kept = fitted(cage.fillings(), cage.options());
    const DigitSet digits = digits_in(kept & cage.open());
    const bool is_last = open_cells.high == 1;
    const bool places = is_last && digits.is_single();
    if (!places && !cage.loses_to(kept)) return;
    Step& step = steps.emplace_back(
        step_in(cage, is_last ? kLastInCage : kTargetCombination, fit_rating(open_cells.low),
                places ? cage.options() : kept,
                {is_last ? Reason::LastCell : Reason::Misfits, cage.open(), cage.options(), digits}));
    if (places)
      step.placements = {{cage.cells()[std::countr_zero(cage.open()) / kLargestSize], digits.lowest()}};
  });
  return steps;
}

Steps find_digits_that_cages_claim(const Board& board) {
  Steps steps;
  for_each_shared_house(board, [&](const OpenCage& cage, HouseId house, Packed inside) {
    const DigitUse use = digit_use(cage.fillings(), cage.options(), inside);
    for (const Digit digit : use.in_all& use.in_some) {
      std::vector<logic::Candidate> victims = places_outside(board, cage, house, digit);
      if (victims.empty()) continue;
      steps.push_back(step_in(cage, kCageAndLine, kCageClaimRating, cage.options(),
                              {Reason::CageClaims, inside, cage.options(), DigitSet::of(digit), {house}}));
      steps.back().eliminations = std::move(victims);
    }
  });
  return steps;
}

Steps find_cages_that_lines_need(const Board& board) {
  Steps steps;
  for_each_shared_house(board, [&](const OpenCage& cage, HouseId house, Packed inside) {
    for (const Digit digit : digits_in(cage.options() & inside)) {
      const Packed places = cage.options() & inside & everywhere(DigitSet::of(digit));
      if (std::popcount(places) != logic::count_bits(board.places(house, digit))) continue;
      Packed kept = 0;
      for_each_fitting(cage.fillings(), cage.options(), [&](Packed filling) {
        if ((filling & places) != 0) kept |= filling;
      });
      if (!cage.loses_to(kept)) continue;
      steps.push_back(step_in(cage, kCageAndLine, kLineNeedsCageRating, kept,
                              {Reason::LineNeedsCage, cage.open(), kept, DigitSet::of(digit), {house}}));
    }
  });
  return steps;
}

std::vector<std::vector<logic::Candidate>> rivals_by_target(const Board& board, const OpenCage& cage) {
  if (cage.open_count() > 3) return {};
  const std::span<const Cell> cells = cage.cells();
  std::vector<std::vector<logic::Candidate>> groups;
  for (std::size_t first = 0; first < cells.size(); ++first) {
    for (const Digit digit : board.candidates(cells[first])) {
      const Packed assumed = (cage.options() & ~whole_cell(first)) | packed(DigitSet::of(digit), first);
      const Packed kept = fitted(cage.fillings(), assumed);
      for (std::size_t second = 0; second < cells.size(); ++second) {
        DigitSet misses = board.candidates(cells[second]) - digits_at(kept, second);
        if (board.topology().peers(cells[first]).contains(cells[second])) misses.erase(digit);
        if (second == first || misses.empty()) continue;
        auto& rivals = groups.emplace_back(1, logic::Candidate{cells[first], digit});
        for (const Digit miss : misses) rivals.push_back({cells[second], miss});
      }
    }
  }
  return groups;
}

}  // namespace gridpress::calcudoku
