#include "logic/techniques/patterns.h"

namespace gridpress::logic {

SubsetSearch cell_search(const Board& board, HouseId house, Slots slots, int count, int width) {
  SubsetSearch search(count, width);
  const std::vector<Cell>& cells = board.geometry().house(house).cells;
  for (const int slot : Bits{slots}) search.offer(slot, board.candidates(cells[slot]).bits());
  return search;
}

Slots places_of(const Board& board, HouseId house, DigitSet digits) {
  Slots slots = 0;
  for (const Digit digit : digits) slots |= board.places(house, digit);
  return slots;
}

std::vector<Candidate> candidates_in(const Board& board, std::span<const Cell> cells, DigitSet digits) {
  std::vector<Candidate> found;
  for (const Cell cell : cells) {
    for (const Digit digit : board.candidates(cell) & digits) found.push_back({cell, digit});
  }
  return found;
}

std::vector<Candidate> candidates_in(const Board& board, HouseId house, Slots slots, DigitSet digits) {
  return candidates_in(board, board.cells_in(house, slots), digits);
}

CellSet seeing_all(const Board& board, std::span<const Cell> cells, Digit digit) {
  CellSet seeing = board.cells_with(digit);
  for (const Cell cell : cells) {
    if (board.has({cell, digit})) seeing &= board.topology().peers(cell);
  }
  return seeing;
}

std::vector<Candidate> candidates_of(const CellSet& cells, Digit digit) {
  std::vector<Candidate> candidates;
  for (const Cell cell : cells) candidates.push_back({cell, digit});
  return candidates;
}

CellSet cells_with_count(const Board& board, int count) {
  CellSet cells;
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    if (count_bits(board.candidates(cell).bits()) == count) cells.insert(cell);
  }
  return cells;
}

std::optional<Slots> slots_of(const Board& board, HouseId house, std::span<const Cell> cells) {
  Slots slots = 0;
  for (const Cell cell : cells) {
    if (!board.topology().cells(house).contains(cell)) return std::nullopt;
    for (const Seat& seat : board.topology().seats(cell)) {
      if (seat.house == house) slots |= seat.slot;
    }
  }
  return slots;
}

}  // namespace gridpress::logic
