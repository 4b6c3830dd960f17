#include "solve/bands/band_deducer.h"

#include <algorithm>
#include <array>

#include "grid/bands/band_grid.h"
#include "solve/bands/band_board.h"

namespace gridpress::solve {
namespace {

using bands::any;
using bands::OneDigit;

class BandDeducer final : public Deducer {
 public:
  void start(const Digits& givens, const Digits& solution) override {
    solution_ = solution;
    homes_ = bands::cells_by_digit(solution);
    givens_ = bands::BandGrid(givens);
  }

  void blank(Cell cell) override { givens_.take_back(cell, solution_[cell]); }

  void give(Cell cell) override { givens_.place(cell, solution_[cell]); }

  Glance glance(Cell cell, Toolbox toolbox) const override {
    const auto& [box, row, column] = bands::kHousemates[cell];
    const OneDigit places = givens_.places(solution_[cell]);
    // The tests are joined without branches, which would be mispredicted.
    const bool is_alone_in_box = !any(places & box);
    const bool is_alone_in_row = !any(places & row);
    const bool is_alone_in_column = !any(places & column);
    const bool is_alone_in_line = is_alone_in_row | is_alone_in_column;
    const bool is_naked = any(givens_.naked() & bands::only(cell));
    const bool scans_lines = toolbox >= Toolbox::Singles;
    const bool scans_boxes = scans_lines || toolbox == Toolbox::BlockSingles;
    const bool takes_naked = toolbox >= Toolbox::NakedSingles;
    if ((is_alone_in_box & scans_boxes) | (is_alone_in_line & scans_lines) | (is_naked & takes_naked))
      return Glance::Forced;

    // Most trades fail at once, on a housemate that cannot take the cell's digit.
    const OneDigit closed = (box | row | column) & ~places;
    std::uint32_t rivals = 0;
#pragma GCC unroll 9
    for (int index = 0; index < 9; ++index) rivals |= std::uint32_t{!any(homes_[index] & closed)} << index;
    for (const Digit rival : DigitSet::from_bits(rivals) - DigitSet::of(solution_[cell])) {
      if (can_trade(cell, rival)) return Glance::Free;
    }
    return Glance::Unclear;
  }

  bool derives(Cell cell, Toolbox toolbox) override { return reaches(bands::only(cell), toolbox); }

  bool finishes(Toolbox toolbox) override { return reaches(bands::kAllCells, toolbox); }

 private:
  /// Whether the chain of swaps that starts in the cell ends without reaching a given.
  bool can_trade(Cell cell, Digit rival) const {
    const OneDigit both = homes_[solution_[cell] - 1] | homes_[rival - 1];
    for (OneDigit chain = bands::only(cell);;) {
      const OneDigit longer = bands::houses_of(chain) & both;
      if (any(longer & ~givens_.open())) return false;
      if (!any(longer ^ chain)) return true;
      chain = longer;
    }
  }

  bool reaches(const OneDigit& goal, Toolbox toolbox) const {
    constexpr std::array kSingles{Singles::LastCells, Singles::HiddenInBlocks, Singles::Naked, Singles::All};
    if (toolbox <= Toolbox::Singles)
      return bands::BandGrid(givens_).finish(kSingles[static_cast<int>(toolbox)], goal);
    bands::Board<OneDigit> board;
    board.start(givens_.placed());
    return board.settle() && !any(goal & board.undecided());
  }

  Digits solution_;
  bands::ByDigit homes_{};  ///< Each digit's cells in the solution.
  bands::BandGrid givens_;  ///< With nothing deduced.
};

}  // namespace

std::unique_ptr<Deducer> make_band_deducer() { return std::make_unique<BandDeducer>(); }

}  // namespace gridpress::solve
