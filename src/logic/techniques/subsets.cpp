#include "logic/techniques/subsets.h"

#include <utility>

#include "logic/techniques/patterns.h"

// A naked subset of k among n empty cells is a hidden subset of n - k, so each search leaves out the
// houses in which the other, smaller form is found first.
namespace gridpress::logic {
namespace {

struct SubsetKind {
  int count;
  Technique technique;
  Rating rating;
};

int empty_cells_in(const Board& board, HouseId house) { return count_bits(board.missing(house).bits()); }

Steps naked_subsets(const Board& board, SubsetKind kind) {
  Steps steps;
  for (int house = 0; house < board.house_count(); ++house) {
    if (empty_cells_in(board, house) < 2 * kind.count) continue;
    const Slots empty = places_of(board, house, board.missing(house));
    cell_search(board, house, empty, kind.count, kind.count).run([&](Slots slots, std::uint32_t bits) {
      const DigitSet digits = DigitSet::from_bits(bits);
      const Slots victims = places_of(board, house, digits) & ~slots;
      if (victims == 0) return;
      steps.push_back(
          {.technique = kind.technique,
           .rating = kind.rating,
           .eliminations = candidates_in(board, house, victims, digits),
           .evidence = NakedSubset{digits, static_cast<HouseId>(house), board.cells_in(house, slots)}});
    });
  }
  return steps;
}

/// Calls `visit(house, digits, slots)` for the hidden subsets in houses with `least` empty cells or more.
template <class Visit>
void for_each_hidden_subset(const Board& board, int count, int least, const Visit& visit) {
  for (int house = 0; house < board.house_count(); ++house) {
    if (empty_cells_in(board, house) < least) continue;
    SubsetSearch search(count, count);
    for (const Digit digit : board.missing(house)) search.offer(digit - 1, board.places(house, digit));
    search.run([&](std::uint32_t bits, Slots slots) { visit(house, DigitSet::from_bits(bits), slots); });
  }
}

Steps hidden_subsets(const Board& board, SubsetKind kind) {
  Steps steps;
  const auto add = [&](HouseId house, DigitSet digits, Slots slots) {
    const DigitSet others = board.missing(house) - digits;
    if ((places_of(board, house, others) & slots) == 0) return;
    steps.push_back({.technique = kind.technique,
                     .rating = kind.rating,
                     .eliminations = candidates_in(board, house, slots, others),
                     .evidence = HiddenSubset{digits, house, board.cells_in(house, slots)}});
  };
  for_each_hidden_subset(board, kind.count, 2 * kind.count + 1, add);
  return steps;
}

Steps direct_hidden_subsets(const Board& board, SubsetKind kind) {
  Steps steps;
  for_each_hidden_subset(board, kind.count, kind.count + 1, [&](HouseId house, DigitSet digits, Slots slots) {
    for (const Digit digit : board.missing(house) - digits) {
      const Slots places = board.places(house, digit);
      if ((places & slots) == 0 || !has_one_bit(places & ~slots)) continue;
      DirectSingle single{house, candidates_in(board, house, slots, DigitSet::of(digit))};
      steps.push_back(
          {.technique = kind.technique,
           .rating = kind.rating,
           .placements = candidates_in(board, house, places & ~slots, DigitSet::of(digit)),
           .evidence = HiddenSubset{digits, house, board.cells_in(house, slots), std::move(single)}});
    }
  });
  return steps;
}

}  // namespace

Steps find_direct_hidden_pairs(const Board& board) {
  return direct_hidden_subsets(board, {2, kDirectHiddenPair, {20}});
}
Steps find_direct_hidden_triples(const Board& board) {
  return direct_hidden_subsets(board, {3, kDirectHiddenTriple, {25}});
}

Steps find_naked_pairs(const Board& board) { return naked_subsets(board, {2, kNakedPair, {30}}); }
Steps find_naked_triples(const Board& board) { return naked_subsets(board, {3, kNakedTriple, {36}}); }
Steps find_naked_quads(const Board& board) { return naked_subsets(board, {4, kNakedQuad, {50}}); }

Steps find_hidden_pairs(const Board& board) { return hidden_subsets(board, {2, kHiddenPair, {34}}); }
Steps find_hidden_triples(const Board& board) { return hidden_subsets(board, {3, kHiddenTriple, {40}}); }
Steps find_hidden_quads(const Board& board) { return hidden_subsets(board, {4, kHiddenQuad, {54}}); }

}  // namespace gridpress::logic
