#include "logic/techniques/locked.h"

#include <utility>

#include "logic/ratings.h"
#include "logic/techniques/patterns.h"

namespace gridpress::logic {
namespace {

/// The digits that have a lock with victims in the house. There are few, so they are sifted out without a
/// branch, four at a time.
DigitSet locked_digits(const Board& board, HouseId house) {
  FourSlots found{};
  FourSlots bits{1, 2, 4, 8};
  for (int first = 1; first <= board.size(); first += 4, bits <<= 4) {
    const FourSlots places = board.four_places(house, first);
    FourSlots victims{};
    for (const Overlap& overlap : board.topology().overlaps(house)) {
      const auto is_locked = static_cast<FourSlots>((places & ~overlap.slots) == 0);
      victims |= is_locked & board.four_places(overlap.other, first) & ~overlap.other_slots;
    }
    found |= bits & ~static_cast<FourSlots>((victims == 0) | ((places & (places - 1)) == 0));
  }
  return DigitSet::from_bits(found[0] | found[1] | found[2] | found[3]) & board.missing(house);
}

/// Calls `visit(overlap, digit, victims)` where a house's digit is locked into its overlap with another
/// house, and the other has it in more slots: the victims.
template <class Visit>
void for_each_lock(const Board& board, const Visit& visit) {
  for (int house = 0; house < board.house_count(); ++house) {
    for (const Digit digit : locked_digits(board, house)) {
      const Slots places = board.places(house, digit);
      for (const Overlap& overlap : board.topology().overlaps(house)) {
        if ((places & ~overlap.slots) != 0) continue;
        const Slots victims = board.places(overlap.other, digit) & ~overlap.other_slots;
        if (victims != 0) visit(overlap, digit, victims);
      }
    }
  }
}

LockedCandidates lock_of(const Board& board, const Overlap& overlap, Digit digit) {
  return {digit, overlap.house, overlap.other,
          board.cells_in(overlap.house, board.places(overlap.house, digit))};
}

/// Adds a step if the victims, `first` foremost, take all but one of the digit's places from `house`.
void add_direct_lock(const Board& board, const Overlap& overlap, Candidate first, HouseId house,
                     Steps& steps) {
  const Topology& topology = board.topology();
  const std::vector<Cell>& cells = board.geometry().house(house).cells;
  const Slots places = board.places(house, first.digit);
  Slots lost = 0;
  for (const int slot : Bits{places}) {
    const Cell cell = cells[slot];
    if (topology.cells(overlap.other).contains(cell) && !topology.cells(overlap.house).contains(cell)) {
      lost |= 1U << slot;
    }
  }
  if (!has_one_bit(places & ~lost) || cells[*Bits{lost}] != first.cell) return;

  LockedCandidates lock = lock_of(board, overlap, first.digit);
  lock.direct = DirectSingle{house, candidates_in(board, house, lost, DigitSet::of(first.digit))};
  const bool is_pointing = board.geometry().house(overlap.house).is_block();
  steps.push_back({.technique = is_pointing ? kDirectPointing : kDirectClaiming,
                   .rating = {is_pointing ? 17 : 19},
                   .placements = {{cells[*Bits{places & ~lost}], first.digit}},
                   .evidence = std::move(lock)});
}

}  // namespace

Steps find_direct_locked_candidates(const Board& board) {
  Steps steps;
  const Geometry& geometry = board.geometry();
  for_each_lock(board, [&](const Overlap& overlap, Digit digit, Slots victims) {
    for (const int slot : Bits{victims}) {
      const Cell victim = geometry.house(overlap.other).cells[slot];
      for (const HouseId house : geometry.houses_of(victim)) {
        // The single must show in a house like the first: box after box, row after row.
        if (geometry.house(house).kind != geometry.house(overlap.house).kind) continue;
        add_direct_lock(board, overlap, {victim, digit}, house, steps);
      }
    }
  });
  return steps;
}

Steps find_locked_candidates(const Board& board) {
  Steps steps;
  for_each_lock(board, [&](const Overlap& overlap, Digit digit, Slots victims) {
    const bool is_pointing = board.geometry().house(overlap.house).is_block();
    steps.push_back({.technique = is_pointing ? kPointing : kClaiming,
                     .rating = is_pointing ? kPointingRating : kClaimingRating,
                     .eliminations = candidates_in(board, overlap.other, victims, DigitSet::of(digit)),
                     .evidence = lock_of(board, overlap, digit)});
  });
  return steps;
}

Steps find_pincers(const Board& board) {
  Steps steps;
  if (board.geometry().peer_pairs().empty()) return steps;
  for (HouseId house = 0; house < static_cast<HouseId>(board.house_count()); ++house) {
    for (const Digit digit : board.missing(house)) {
      const Slots places = board.places(house, digit);
      if (count_bits(places) < 2) continue;
      CellSet victims = board.cells_with(digit);
      for (const int slot : Bits{places})
        victims &= board.topology().peers(board.geometry().house(house).cells[slot]);
      if (victims.empty()) continue;
      steps.push_back({.technique = kPincer,
                       .rating = {29},
                       .eliminations = candidates_of(victims, digit),
                       .evidence = Pincer{digit, house, board.cells_in(house, places)}});
    }
  }
  return steps;
}

}  // namespace gridpress::logic
