#include "rules/calcudoku/open_cage.h"

namespace gridpress::calcudoku {

OpenCage::OpenCage(const logic::Board& board, int index) : index_(index) {
  const Constraint& cage = board.geometry().constraints()[index];
  operation_ = operation_of(*cage.rule).value();
  cells_ = cage.cells;
  fillings_ = fillings_of(operation_, cage.value, cells_, board.size());
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    const Digit digit = board.digits()[cells_[i]];
    if (digit == kBlank) open_ |= whole_cell(i);
    options_ |= packed(digit == kBlank ? board.candidates(cells_[i]) : DigitSet::of(digit), i);
  }
}

Packed OpenCage::open_in(const logic::CellSet& house) const {
  Packed inside = 0;
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    if (house.contains(cells_[i])) inside |= whole_cell(i);
  }
  return inside & open_;
}

std::vector<Cell> OpenCage::cells_in(Packed some) const {
  std::vector<Cell> cells;
  cells.reserve(cells_.size());
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    if ((some & whole_cell(i)) != 0) cells.push_back(cells_[i]);
  }
  return cells;
}

std::vector<logic::Candidate> OpenCage::candidates_beyond(Packed kept) const {
  const Packed lost = options_ & open_ & ~kept;
  std::vector<logic::Candidate> candidates;
  candidates.reserve(std::popcount(lost));
  for (std::size_t i = 0; i < cells_.size(); ++i) {
    for (const Digit digit : digits_at(lost, i)) candidates.push_back({cells_[i], digit});
  }
  return candidates;
}

}  // namespace gridpress::calcudoku
