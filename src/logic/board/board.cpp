#include "logic/board/board.h"

#include <span>

namespace gridpress::logic {

Board::Board(const Puzzle& puzzle)
    : geometry_(puzzle.geometry),
      topology_(Topology::of(puzzle.geometry)),
      size_(geometry().size()),
      digits_(puzzle.givens),
      candidates_(digits_.size(), geometry().all_digits()),
      missing_(geometry().houses().size(), geometry().all_digits()),
      places_(missing_.size() * size_ + 3),
      cells_with_(size_) {
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (digits_[cell] == kBlank) continue;
    candidates_[cell] = {};
    for (const Seat& seat : topology_->seats(cell)) missing_[seat.house].erase(digits_[cell]);
  }
  for (const std::span<const Cell> group : geometry().peer_groups()) {
    DigitSet placed;
    for (const Cell cell : group) {
      if (digits_[cell] != kBlank) placed.insert(digits_[cell]);
    }
    for (const Cell cell : group) candidates_[cell] -= placed;
  }
  for (int cell = 0; cell < cell_count(); ++cell) {
    if (digits_[cell] != kBlank) continue;
    ++empty_count_;
    const auto seats = topology_->seats(cell);
    for (const Seat& seat : seats) candidates_[cell] &= missing_[seat.house];
    for (const Digit digit : candidates_[cell]) {
      cells_with_[digit - 1].insert(cell);
      for (const Seat& seat : seats) places_[seat.house * size_ + digit - 1] |= seat.slot;
    }
  }
}

std::vector<Cell> Board::cells_in(HouseId house, Slots slots) const {
  std::vector<Cell> cells;
  cells.reserve(count_bits(slots));
  for (const int slot : Bits{slots}) cells.push_back(geometry().house(house).cells[slot]);
  return cells;
}

void Board::place(Candidate candidate) {
  const auto [cell, digit] = candidate;
  if (digits_[cell] != kBlank) return;
  digits_[cell] = digit;
  --empty_count_;
  for (const Seat& seat : topology_->seats(cell)) missing_[seat.house].erase(digit);
  for (const Digit other : candidates_[cell]) eliminate({cell, other});
  for (const Cell peer : cells_with(digit) & topology_->peers(cell)) eliminate({peer, digit});
}

void Board::eliminate(Candidate candidate) {
  const auto [cell, digit] = candidate;
  candidates_[cell].erase(digit);
  cells_with_[digit - 1].erase(cell);
  for (const Seat& seat : topology_->seats(cell)) places_[seat.house * size_ + digit - 1] &= ~seat.slot;
}

void Board::apply(const Step& step) {
  for (const Candidate candidate : step.eliminations) eliminate(candidate);
  for (const Candidate candidate : step.placements) place(candidate);
}

}  // namespace gridpress::logic
