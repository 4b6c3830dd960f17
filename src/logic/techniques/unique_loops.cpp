#include "logic/techniques/unique_loops.h"

#include <algorithm>
#include <utility>

#include "logic/rule_hooks.h"
#include "logic/techniques/deadly.h"
#include "logic/techniques/patterns.h"

// Cells of two digits are deadly if every house has none or two of them, and no constraint minds: the digits
// could change places without breaking a rule. Diagonals, windows and overlaps need no further care.
namespace gridpress::logic {
namespace {

/// The largest subset that is looked for, and the most that it may add to the rating.
constexpr int kLargestLoopSubset = 7;
constexpr int kMostAddedBySubset = 3;

class LoopSearch {
 public:
  explicit LoopSearch(const Board& board) : board_(board), sides_in_(board.house_count()) {}

  Steps run() && {
    for (const Cell start : cells_with_count(board_, 2)) {
      pair_ = board_.candidates(start);
      enter(start, kFirstSide, {}, 0);
    }
    return std::move(steps_);
  }

 private:
  // The cells of one side would hold the one digit, those of the other side the other.
  static constexpr int kFirstSide = 1;
  static constexpr int kBothSides = 3;

  void enter(Cell cell, int side, DigitSet extras, int pivot_count) {
    const DigitSet extra = board_.candidates(cell) - pair_;
    // A loop is found from the first of its cells without extras.
    if (extra.empty() && !loop_.empty() && cell < loop_.front()) return;
    extras |= extra;
    pivot_count += static_cast<int>(!extra.empty());
    if (pivot_count > 2 && !extras.is_single()) return;

    const auto houses = board_.geometry().houses_of(cell);
    if (std::ranges::any_of(houses, [&](HouseId house) { return (sides_in_[house] & side) != 0; })) return;
    for (const HouseId house : houses) sides_in_[house] ^= side;
    loop_.push_back(cell);
    grow(extras, pivot_count);
    loop_.pop_back();
    for (const HouseId house : houses) sides_in_[house] ^= side;
  }

  /// Tries each second cell for a house that has only one so far.
  void grow(DigitSet extras, int pivot_count) {
    for (std::size_t i = loop_.size(); i-- > 0;) {
      for (const HouseId house : board_.geometry().houses_of(loop_[i])) {
        if (sides_in_[house] == kBothSides) continue;
        Slots slots = ~Slots{0};
        for (const Digit digit : pair_) slots &= board_.places(house, digit);
        for (const int slot : Bits{slots}) {
          const Cell cell = board_.geometry().house(house).cells[slot];
          if (cell != loop_[i]) enter(cell, kBothSides ^ sides_in_[house], extras, pivot_count);
        }
        return;
      }
    }
    if (pivot_count > 0 && keeps_constraints()) conclude(extras);
  }

  bool keeps_constraints() const {
    const Geometry& geometry = board_.geometry();
    for (const Cell cell : loop_) {
      for (const int index : geometry.constraints_at(cell)) {
        const Constraint& constraint = geometry.constraints()[index];
        if (!constraint.rule->as<AllowsUniqueLoops>()->survives_exchange(constraint, loop_)) return false;
      }
    }
    return true;
  }

  void conclude(DigitSet extras) {
    const int length = static_cast<int>(loop_.size());
    DeadlyPattern pattern{
        .shape = DeadlyPattern::Shape::Loop, .digits = pair_, .way_out = extras, .cells = loop_};
    std::ranges::sort(pattern.cells);
    for (const Cell cell : pattern.cells) {
      if (board_.candidates(cell) != pair_) pattern.pivots.push_back(cell);
    }
    const std::size_t pivot_count = pattern.pivots.size();
    Escapes escapes(board_, length == 4 ? kUniqueRectangle : kUniqueLoop,
                    {length < 10 ? 43 + length / 2 : 50}, std::move(pattern));
    if (pivot_count == 1) return steps_.push_back(std::move(escapes).only_pivot());
    if (extras.is_single()) escapes.add_shared_extra(steps_);
    if (pivot_count > 2) return;
    for (const HouseId house : escapes.houses()) {
      add_locked_digit(escapes, house);
      if (!extras.is_single()) add_subsets(escapes, house);
    }
  }

  /// One of the pair must be in a pivot, so the other is in neither.
  void add_locked_digit(const Escapes& escapes, HouseId house) {
    for (const Digit digit : pair_) {
      if (!has_two_bits(board_.places(house, digit))) continue;
      steps_.push_back(escapes.locked_digit(
          house, digit, candidates_in(board_, escapes.pattern().pivots, pair_ - DigitSet::of(digit))));
    }
  }

  /// A large naked subset is rated as the small hidden one that the rest of the house forms.
  void add_subsets(const Escapes& escapes, HouseId house) {
    const int empty = board_.missing(house).size();
    for (int count = escapes.pattern().way_out.size(); count <= std::min(empty - 2, kLargestLoopSubset);
         ++count) {
      const int added = 2 * count <= empty ? count - 1 : empty - count - 2;
      if (added > kMostAddedBySubset) continue;
      for (Step& step : escapes.subsets(house, count)) {
        const std::vector<Cell>& partners = std::get<DeadlyPattern>(step.evidence).partners;
        if (2 * count > empty && !candidates_in(board_, partners, pair_).empty()) continue;
        step.rating.tenths += added;
        steps_.push_back(std::move(step));
      }
    }
  }

  const Board& board_;
  DigitSet pair_;
  std::vector<Cell> loop_;
  std::vector<int> sides_in_;
  Steps steps_;
};

}  // namespace

bool allows_unique_loops(const Variant& variant) {
  const auto allows = [](const Rule* rule) { return rule->as<AllowsUniqueLoops>() != nullptr; };
  return variant.peer_steps.empty() && std::ranges::all_of(variant.rules, allows);
}

Steps find_unique_loops(const Board& board) {
  if (!allows_unique_loops(*board.geometry().kind().variant)) return {};
  Steps steps = LoopSearch(board).run();
  std::ranges::stable_sort(steps, {},
                           [](const Step& step) { return std::get<DeadlyPattern>(step.evidence).escape; });
  return steps;
}

}  // namespace gridpress::logic
