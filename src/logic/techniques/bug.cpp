#include <optional>
#include <utility>

#include "logic/techniques/deadly.h"
#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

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

/// Type 4: one pivot holds the digit that the house locks in the two, so the other holds its extra.
void add_locked_pivots(const Board& board, const Board& grave, const Step& pattern, HouseId house,
                       Steps& steps) {
  const DigitSet locked =
      (board.candidates(pattern.pivots[0]) & board.candidates(pattern.pivots[1])) - pattern.extra_digits;
  if (!locked.is_single()) return;
  Step& step = steps.emplace_back(pattern);
  step.type = 4;
  step.houses = {house};
  step.extra_digits = locked;
  step.eliminations = candidates_in(grave, pattern.pivots, board.geometry().all_digits() - locked);
}

}  // namespace

Steps find_bugs(const Board& board) {
  // The exchange would change the sums of cages.
  if (!board.geometry().cages().empty()) return {};
  const auto extras = suspected_extras(board);
  if (!extras || extras->empty()) return {};

  Step pattern{.technique = Technique::Bug, .rating = {57}};
  Board grave = board;
  CellSet pivots;
  for (const Candidate extra : *extras) {
    grave.eliminate(extra);
    pivots.insert(extra.cell);
    pattern.extra_digits.insert(extra.digit);
  }
  if (!is_grave(grave)) return {};
  pattern.cells = pattern.pivots = pivots.to_vector();
  for (const Cell pivot : pivots) pattern.digits |= grave.candidates(pivot);

  if (pattern.pivots.size() == 1) {
    pattern.type = 1;
    pattern.rating = {56};
    pattern.eliminations = candidates_in(board, pattern.pivots, pattern.digits);
    return {pattern};
  }
  Steps steps;
  if (pattern.extra_digits.is_single()) add_shared_extra(board, pattern, steps);
  for (const HouseId house : houses_of_pivots(board, pattern)) {
    if (pattern.pivots.size() == 2) add_locked_pivots(board, grave, pattern, house, steps);
    for (int count = 2; count <= kLargestBugSubset && !pattern.extra_digits.is_single(); ++count) {
      for (Step& step : subsets_with_extras(board, pattern, house, count)) {
        step.rating.tenths += count - 1;
        steps.push_back(std::move(step));
      }
    }
  }
  return steps;
}

}  // namespace gridpress::logic
