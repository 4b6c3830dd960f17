#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "logic/board/board.h"

namespace gridpress::rising {

/// Where a bound on a cell comes from. All that holds for one side holds, mirrored, for the other.
enum class Side : std::uint8_t { Below, Above };
inline constexpr std::array kSides{Side::Below, Side::Above};

/// The lowest of some digits for Below, and the highest for Above.
constexpr Digit outermost(DigitSet digits, Side side) {
  return side == Side::Below ? digits.lowest() : static_cast<Digit>(std::bit_width(digits.bits()));
}

/// The digits that a cell may have if `digit` lies on that side of it.
constexpr DigitSet past(Digit digit, Side side) {
  return side == Side::Below ? DigitSet::up_to(kMaxSize) - DigitSet::up_to(digit)
                             : DigitSet::up_to(digit - 1);
}

/// Two cells that follow each other in a constraint: `from` bounds `to`.
struct Link {
  Cell from = 0;
  Cell to = 0;
  int constraint = 0;  ///< An index into the geometry's.
};

/// Calls `visit` with each link of the rule whose `from` lies on that side.
template <class Visit>
void for_each_link(const Geometry& geometry, const Rule& rule, Side side, Visit visit) {
  for (const Constraint& constraint : geometry.constraints_of(rule)) {
    const auto index = static_cast<int>(&constraint - geometry.constraints().data());
    const std::vector<Cell>& cells = constraint.cells;
    for (std::size_t i = 1, last = cells.size() - 1; i <= last; ++i) {
      visit(side == Side::Below ? Link{cells[i - 1], cells[i], index}
                                : Link{cells[last - i + 1], cells[last - i], index});
    }
  }
}

/// Links in a row, which bound the cell at their end.
struct Chain {
  Side side{};
  std::vector<Link> links;  ///< From that cell back to the start.
  Digit start = 0;          ///< The outermost digit that the first cell can have.
  bool starts_filled = false;

  Cell cell() const { return links.front().to; }
  /// The outermost digit that this leaves the cell.
  Digit bound() const {
    return static_cast<Digit>(start + (side == Side::Below ? 1 : -1) * std::ssize(links));
  }
};

/// How a rule bounds each cell from one side, going by the filled cells alone.
class Bounds {
 public:
  Bounds(const logic::Board& board, const Rule& rule, Side side);

  /// Empty where the filled cells contradict the rule.
  DigitSet allowed(Cell cell) const { return allowed_[cell]; }
  bool binds(Cell cell) const {
    return board_.digits()[cell] == kBlank && allowed_[cell] != board_.geometry().all_digits();
  }
  /// For a cell that is bound and allows a digit.
  Chain chain_to(Cell cell) const;

 private:
  const logic::Board& board_;
  Side side_;
  std::array<DigitSet, kMaxConstrainedCells> allowed_;
  std::array<Link, kMaxConstrainedCells> tightest_;
};

}  // namespace gridpress::rising
