#include "rules/odd_even/parity_steps.h"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "logic/techniques/patterns.h"
#include "rules/odd_even/odd_even.h"
#include "rules/told_evidence.h"

namespace gridpress::odd_even {
namespace {

using logic::Board;
using logic::Slots;
using logic::Steps;
using logic::Tier;
using rules::ToldEvidence;

/// The open cells of one house that have the mark of one rule.
struct MarkedCells {
  const Rule* rule = nullptr;
  DigitSet allowed;
  HouseId house = 0;
  Slots slots = 0;
};

template <class Visit>
void for_each_marked_house(const Board& board, Visit visit) {
  const Geometry& geometry = board.geometry();
  for (const Rule* rule : geometry.rules()) {
    const DigitSet allowed = digits_of(*rule);
    if (allowed.empty()) continue;
    std::vector<Slots> slots(board.house_count());
    for (const Constraint& marked : geometry.constraints_of(*rule)) {
      if (board.digits()[marked.cells.front()] != kBlank) continue;
      for (const logic::Seat seat : board.topology().seats(marked.cells.front()))
        slots[seat.house] |= seat.slot;
    }
    for (HouseId house = 0; house < static_cast<HouseId>(slots.size()); ++house) {
      if (slots[house] != 0) visit(MarkedCells{rule, allowed, house, slots[house]});
    }
  }
}

/// Says what the marks in `slots` mean, and then the text `result`, if any. Only with `shows_house` does the
/// reasoning take in the rest of the house.
logic::RuleEvidencePtr evidence_of(const Board& board, const MarkedCells& marked, Slots slots,
                                   DigitSet digits, std::string_view result, bool shows_house) {
  const Geometry& geometry = board.geometry();
  ToldEvidence::Facts facts{board.cells_in(marked.house, slots), digits, "parity"};
  facts.focus.area = shows_house ? geometry.house(marked.house).cells : facts.cells;
  if (shows_house) facts.focus.houses = {marked.house};
  for (const Cell cell : facts.cells) {
    for (const int index : geometry.constraints_at(cell)) {
      if (geometry.constraints()[index].rule == marked.rule) facts.focus.constraints.push_back(index);
    }
  }
  return ToldEvidence::of(std::move(facts), [rule = marked.rule, result](explain::Sentences& sentences,
                                                                         const ToldEvidence::Facts& told) {
    const explain::Terms terms{.digits = told.digits, .cells = told.cells, .houses = told.focus.houses};
    sentences.say_of(rule->name(), terms);
    if (!result.empty()) sentences.say_of(result, terms);
  });
}

Steps parity_scans(const Board& board, bool in_blocks, logic::Rating rating) {
  Steps steps;
  for_each_marked_house(board, [&](const MarkedCells& marked) {
    const House& house = board.geometry().house(marked.house);
    if (house.is_block() != in_blocks) return;
    for (const Digit digit : board.missing(marked.house) - marked.allowed) {
      const Slots places = board.places(marked.house, digit);
      const Slots closed = places & marked.slots;
      if (closed == 0 || !logic::has_one_bit(places & ~closed)) continue;
      steps.push_back(
          {.technique = kParityScan,
           .rating = rating,
           .placements = {{house.cells[*logic::Bits{places & ~closed}], digit}},
           .evidence = evidence_of(board, marked, closed, DigitSet::of(digit), "hidden_single", true)});
    }
  });
  return steps;
}

Steps find_parity_scans_in_blocks(const Board& board) { return parity_scans(board, true, {12}); }
Steps find_parity_scans_in_lines(const Board& board) { return parity_scans(board, false, {16}); }

Steps find_last_digits_of_a_parity(const Board& board) {
  Steps steps;
  for_each_marked_house(board, [&](const MarkedCells& marked) {
    const House& house = board.geometry().house(marked.house);
    if (!house.is_block()) return;
    for (const int slot : logic::Bits{marked.slots}) {
      const DigitSet left = board.candidates(house.cells[slot]) & marked.allowed;
      if (!left.is_single()) continue;
      steps.push_back({.technique = kParityCell,
                       .rating = {18},
                       .placements = {{house.cells[slot], left.lowest()}},
                       .evidence = evidence_of(board, marked, 1U << slot, left, "one_left", false)});
    }
  });
  return steps;
}

/// A block at a time, as one would write notes.
Steps find_candidates_of_the_wrong_parity(const Board& board) {
  Steps steps;
  for_each_marked_house(board, [&](const MarkedCells& marked) {
    if (!board.geometry().house(marked.house).is_block()) return;
    const DigitSet wrong = board.missing(marked.house) - marked.allowed;
    const Slots slots = logic::places_of(board, marked.house, wrong) & marked.slots;
    if (slots == 0) return;
    steps.push_back({.technique = kParityCell,
                     .rating = {24},
                     .eliminations = logic::candidates_in(board, marked.house, slots, wrong),
                     .evidence = evidence_of(board, marked, slots, wrong, "", false)});
  });
  return steps;
}

Steps find_full_counts(const Board& board) {
  Steps steps;
  for_each_marked_house(board, [&](const MarkedCells& marked) {
    const DigitSet missing = board.missing(marked.house) & marked.allowed;
    if (logic::count_bits(marked.slots) != missing.size()) return;
    const Slots others = logic::places_of(board, marked.house, missing) & ~marked.slots;
    if (others == 0) return;
    steps.push_back({.technique = kParityCount,
                     .rating = {27},
                     .eliminations = logic::candidates_in(board, marked.house, others, missing),
                     .evidence = evidence_of(board, marked, marked.slots, missing, "parity_count", true)});
  });
  return steps;
}

// clang-format off
constexpr logic::RuleRung kParityRungs[] = {
    {logic::kLastCell,       {kParityScan,  {{12}, {12}}, Tier::Singles,          find_parity_scans_in_blocks}},
    {logic::kHiddenSingle,   {kParityScan,  {{16}, {16}}, Tier::Singles,          find_parity_scans_in_lines}},
    {logic::kDirectPointing, {kParityCell,  {{18}, {18}}, Tier::Singles,          find_last_digits_of_a_parity}},
    {logic::kNakedSingle,    {kParityCell,  {{24}, {24}}, Tier::LockedCandidates, find_candidates_of_the_wrong_parity}},
    {logic::kPointing,       {kParityCount, {{27}, {27}}, Tier::LockedCandidates, find_full_counts}},
};
// clang-format on

}  // namespace

std::span<const logic::RuleRung> parity_rungs() { return kParityRungs; }

}  // namespace gridpress::odd_even
