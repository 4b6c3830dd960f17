#include "logic/techniques/bug.h"

#include <optional>
#include <utility>

#include "logic/techniques/deadly.h"
#include "logic/techniques/patterns.h"

// In a "bivalue universal grave" every cell has two candidates and every digit two places in each
// house. Taking the other candidate everywhere turns any solution into a second one.
namespace gridpress::logic {
namespace {

constexpr int kLargestBugSubset = 5;

/// Suspects for the candidates that keep a position from being a grave. Where a digit has too many
/// places in a house and only one of them is a crowded cell, it is extra there.
std::optional<std::vector<Candidate>> suspected_extras(const Board& board) {
  std::vector<Candidate> certain;
  std::vector<Candidate> possible;
  DigitSet digits;
  for (int house = 0; house < board.house_count(); ++house) {
    for (const Digit digit : board.missing(house)) {
      const Slots places = board.places(house, digit);
      if (has_two_bits(places)) continue;
      const std::size_t before = possible.size();
      for (const int slot : Bits{places}) {
        const Cell cell = board.geometry().house(house).cells[slot];
        if (!has_two_bits(board.candidates(cell).bits())) possible.push_back({cell, digit});
      }
      if (possible.size() == before) return std::nullopt;
      if (possible.size() == before + 1) certain.push_back(possible.back());
      digits.insert(digit);
    }
  }
  return digits.is_single() ? possible : certain;
}

bool is_grave(const Board& board) {
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (board.digits()[cell] == kBlank && !has_two_bits(board.candidates(cell).bits())) return false;
  }
  for (int house = 0; house < board.house_count(); ++house) {
    for (const Digit digit : board.missing(house)) {
      if (!has_two_bits(board.places(house, digit))) return false;
    }
  }
  return true;
}

/// One pivot holds the digit that the house locks in the two, so the other holds its extra.
void add_locked_pivots(const Board& board, const Board& grave, const Escapes& escapes, HouseId house,
                       Steps& steps) {
  const std::vector<Cell>& pivots = escapes.pattern().pivots;
  const DigitSet locked =
      (board.candidates(pivots[0]) & board.candidates(pivots[1])) - escapes.pattern().way_out;
  if (!locked.is_single()) return;
  steps.push_back(escapes.locked_digit(house, locked.lowest(),
                                       candidates_in(grave, pivots, board.geometry().all_digits() - locked)));
}

}  // namespace

Steps find_bugs(const Board& board) {
  // The exchange is known to keep houses only.
  if (!board.geometry().has_only_houses()) return {};
  const auto extras = suspected_extras(board);
  if (!extras || extras->empty()) return {};

  DeadlyPattern pattern{.shape = DeadlyPattern::Shape::Grave};
  Board grave = board;
  CellSet pivots;
  for (const Candidate extra : *extras) {
    grave.eliminate(extra);
    pivots.insert(extra.cell);
    pattern.way_out.insert(extra.digit);
  }
  if (!is_grave(grave)) return {};
  pattern.cells = pattern.pivots = pivots.to_vector();
  for (const Cell pivot : pivots) pattern.digits |= grave.candidates(pivot);

  const std::size_t pivot_count = pattern.pivots.size();
  const bool has_one_extra = pattern.way_out.is_single();
  Escapes escapes(board, kBug, {pivot_count == 1 ? 56 : 57}, std::move(pattern));
  if (pivot_count == 1) return {std::move(escapes).only_pivot()};

  Steps steps;
  if (has_one_extra) escapes.add_shared_extra(steps);
  for (const HouseId house : escapes.houses()) {
    if (pivot_count == 2) add_locked_pivots(board, grave, escapes, house, steps);
    for (int count = 2; count <= kLargestBugSubset && !has_one_extra; ++count) {
      for (Step& step : escapes.subsets(house, count)) {
        step.rating.tenths += count - 1;
        steps.push_back(std::move(step));
      }
    }
  }
  return steps;
}

}  // namespace gridpress::logic
