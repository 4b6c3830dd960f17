#include <algorithm>
#include <utility>

#include "logic/techniques/deadly.h"
#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

// Cells of two digits are deadly if every house and every cage has none or two of them: the digits
// could change places without breaking a rule. Diagonals, windows and overlaps need no further care.
namespace gridpress::logic {
namespace {

/// The largest subset that type 3 looks for, and the most that it may add to the rating.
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
    if (pivot_count > 0 && keeps_cages()) conclude(extras);
  }

  bool keeps_cages() const {
    const auto cage_of = [&](Cell cell) { return board_.geometry().cage_of(cell); };
    return std::ranges::all_of(loop_, [&](Cell cell) {
      return cage_of(cell) < 0 || std::ranges::count(loop_, cage_of(cell), cage_of) == 2;
    });
  }

  void conclude(DigitSet extras) {
    const int length = static_cast<int>(loop_.size());
    Step pattern{.technique = length == 4 ? Technique::UniqueRectangle : Technique::UniqueLoop,
                 .rating = {length < 10 ? 43 + length / 2 : 50},
                 .digits = pair_,
                 .cells = loop_,
                 .extra_digits = extras};
    std::ranges::sort(pattern.cells);
    for (const Cell cell : pattern.cells) {
      if (board_.candidates(cell) != pair_) pattern.pivots.push_back(cell);
    }
    if (pattern.pivots.size() == 1) {
      pattern.type = 1;
      pattern.eliminations = candidates_in(board_, pattern.pivots, pair_);
      steps_.push_back(std::move(pattern));
      return;
    }
    if (extras.is_single()) add_shared_extra(board_, pattern, steps_);
    if (pattern.pivots.size() > 2) return;
    for (const HouseId house : houses_of_pivots(board_, pattern)) {
      add_locked_digit(pattern, house);
      if (!extras.is_single()) add_subsets(pattern, house);
    }
  }

  /// Type 4: one of the pair must be in a pivot, so the other is in neither.
  void add_locked_digit(const Step& pattern, HouseId house) {
    for (const Digit digit : pair_) {
      if (!has_two_bits(board_.places(house, digit))) continue;
      Step& step = steps_.emplace_back(pattern);
      step.type = 4;
      step.houses = {house};
      step.extra_digits = DigitSet::of(digit);
      step.eliminations = candidates_in(board_, pattern.pivots, pair_ - step.extra_digits);
    }
  }

  /// A large naked subset is rated as the small hidden one that the rest of the house forms.
  void add_subsets(const Step& pattern, HouseId house) {
    const int empty = board_.missing(house).size();
    for (int count = pattern.extra_digits.size(); count <= std::min(empty - 2, kLargestLoopSubset); ++count) {
      const int added = 2 * count <= empty ? count - 1 : empty - count - 2;
      if (added > kMostAddedBySubset) continue;
      for (Step& step : subsets_with_extras(board_, pattern, house, count)) {
        if (2 * count > empty && !candidates_in(board_, step.partners, pair_).empty()) continue;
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

Steps find_unique_loops(const Board& board) {
  Steps steps = LoopSearch(board).run();
  std::ranges::stable_sort(steps, {}, &Step::type);
  return steps;
}

}  // namespace gridpress::logic
