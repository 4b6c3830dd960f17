#pragma once

#include <memory>
#include <vector>

#include "logic/board/board.h"
#include "rules/calcudoku/fillings.h"

namespace gridpress::calcudoku {

/// A cage in one position.
class OpenCage {
 public:
  /// Calls `visit` with each cage whose number of open cells is in the range.
  template <class Visit>
  static void for_each(const logic::Board& board, Range<int> open_cells, Visit visit) {
    const std::span<const Constraint> all = board.geometry().constraints();
    for (int index = 0; index < std::ssize(all); ++index) {
      int open = 0;
      for (const Cell cell : all[index].cells) open += static_cast<int>(board.digits()[cell] == kBlank);
      if (open_cells.contains(open) && operation_of(*all[index].rule)) visit(OpenCage(board, index));
    }
  }

  /// `index` is into the geometry's constraints.
  OpenCage(const logic::Board& board, int index);

  int index() const { return index_; }
  Operation operation() const { return operation_; }
  std::span<const Cell> cells() const { return cells_; }
  const Fillings& fillings() const { return *fillings_; }

  /// All digits for each open cell.
  Packed open() const { return open_; }
  /// The same for the open cells of one house.
  Packed open_in(const logic::CellSet& house) const;
  int open_count() const { return std::popcount(open_) / kLargestSize; }
  /// The candidates, and the digits of the filled cells.
  Packed options() const { return options_; }

  std::vector<Cell> cells_in(Packed some) const;
  /// The candidates that are not among `kept`.
  std::vector<logic::Candidate> candidates_beyond(Packed kept) const;
  bool loses_to(Packed kept) const { return kept != 0 && (options_ & open_ & ~kept) != 0; }

 private:
  int index_;
  Operation operation_;
  std::span<const Cell> cells_;
  std::shared_ptr<const Fillings> fillings_;
  Packed open_ = 0;
  Packed options_ = 0;
};

}  // namespace gridpress::calcudoku
