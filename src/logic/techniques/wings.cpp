#include "logic/techniques/wings.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "logic/techniques/patterns.h"

// A wing is n cells with n digits between them, where no digit but z can occur twice. So one of the
// cells holds z, and whatever sees all their z's loses it.
namespace gridpress::logic {
namespace {

/// A pivot with `pivot_count` candidates, and two wings that share just one digit.
Steps small_wings(const Board& board, int pivot_count, Technique technique, Rating rating) {
  Steps steps;
  const CellSet pairs = cells_with_count(board, 2);
  for (const Cell pivot : cells_with_count(board, pivot_count)) {
    const DigitSet hinge = board.candidates(pivot);
    const CellSet wings = pairs & board.topology().peers(pivot);
    for (const Cell a : wings) {
      const DigitSet digits = hinge | board.candidates(a);
      if (count_bits(digits.bits()) != 3) continue;
      for (const Cell b : wings) {
        const DigitSet z = board.candidates(a) & board.candidates(b);
        if (b <= a || (board.candidates(a) | board.candidates(b)) != digits) continue;
        if (pivot_count == 2 && !(z & hinge).empty()) continue;
        const CellSet victims = seeing_all(board, std::array{pivot, a, b}, z.lowest());
        if (victims.empty()) continue;
        steps.push_back({.technique = technique,
                         .rating = rating,
                         .eliminations = candidates_of(victims, z.lowest()),
                         .evidence = HingedWing{digits, pivot, {a, b}}});
      }
    }
  }
  return steps;
}

/// All but one cell of a large wing: cells of one house, with one digit more than they can hold.
struct WingBody {
  HouseId house = 0;
  std::span<const Cell> cells;
  DigitSet digits;
};

/// The last cell of the wing is `tip`, which has two of the body's digits.
void add_large_wing(const Board& board, const WingBody& body, Cell tip, const Step& blank, Steps& steps) {
  const CellSet& peers = board.topology().peers(tip);
  DigitSet unseen;
  for (const Cell cell : body.cells) {
    if (!peers.contains(cell)) unseen |= board.candidates(cell);
  }
  const DigitSet pair = board.candidates(tip);
  const DigitSet linking = pair - unseen;
  if (linking.empty()) return;

  // If neither of the tip's digits can occur twice, then every digit occurs once.
  std::vector<Candidate> eliminations;
  for (const Digit digit : linking == pair ? body.digits : pair - linking) {
    CellSet victims = seeing_all(board, body.cells, digit);
    if (pair.contains(digit)) victims &= peers;
    for (const Cell victim : victims) eliminations.push_back({victim, digit});
  }
  if (eliminations.empty()) return;

  Step& step = steps.emplace_back(blank);
  step.eliminations = std::move(eliminations);
  LargeWing wing{.digits = body.digits, .house = body.house, .wings = {tip}};
  for (const Cell cell : body.cells) {
    (board.candidates(cell).contains(linking.lowest()) ? wing.hinge : wing.wings).push_back(cell);
  }
  step.evidence = std::move(wing);
}

/// A wing is hardest to see, and rated `top`, when its fullest cell has three candidates.
Steps large_wings(const Board& board, int count, Technique technique, Rating top) {
  Steps steps;
  Step blank{.technique = technique};
  const std::vector<Cell> pairs = cells_with_count(board, 2).to_vector();
  std::vector<Cell> cells;
  for (int house = 0; house < board.house_count(); ++house) {
    const Slots empty = places_of(board, house, board.missing(house));
    cell_search(board, house, empty, count - 1, count).run([&](Slots slots, std::uint32_t bits) {
      cells.clear();
      int fullest = 0;
      for (const int slot : Bits{slots}) {
        cells.push_back(board.geometry().house(house).cells[slot]);
        fullest = std::max(fullest, count_bits(board.candidates(cells.back()).bits()));
      }
      blank.rating = {top.tenths - std::abs(fullest - 3)};
      const WingBody body{static_cast<HouseId>(house), cells, DigitSet::from_bits(bits)};
      for (const Cell tip : pairs) {
        if (!(board.candidates(tip) - body.digits).empty() || std::ranges::count(cells, tip) != 0) continue;
        add_large_wing(board, body, tip, blank, steps);
      }
    });
  }
  return steps;
}

}  // namespace

Steps find_xy_wings(const Board& board) { return small_wings(board, 2, kXyWing, {42}); }
Steps find_xyz_wings(const Board& board) { return small_wings(board, 3, kXyzWing, {44}); }
Steps find_wxyz_wings(const Board& board) { return large_wings(board, 4, kWxyzWing, {56}); }
Steps find_vwxyz_wings(const Board& board) { return large_wings(board, 5, kVwxyzWing, {64}); }

}  // namespace gridpress::logic
