#include "logic/techniques/singles.h"

#include <algorithm>

#include "logic/ratings.h"
#include "logic/techniques/patterns.h"

namespace gridpress::logic {
namespace {

Candidate only_place(const Board& board, HouseId house, Digit digit) {
  return {board.geometry().house(house).cells[*Bits{board.places(house, digit)}], digit};
}

/// Few placed digits that between them close the house's other empty cells: the widest reaching first.
std::vector<Candidate> blockers_in_house(const Board& board, HouseId house, Candidate placement) {
  std::vector<Cell> open;
  for (const Cell cell : board.geometry().house(house).cells) {
    if (board.digits()[cell] == kBlank && cell != placement.cell) open.push_back(cell);
  }
  std::vector<Candidate> blockers;
  while (true) {
    Cell best = 0;
    std::ptrdiff_t most = 0;
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      if (board.digits()[cell] != placement.digit) continue;
      const CellSet& peers = board.topology().peers(cell);
      const auto closed = std::ranges::count_if(open, [&](Cell other) { return peers.contains(other); });
      if (closed > most) {
        best = cell;
        most = closed;
      }
    }
    if (most == 0) return blockers;
    blockers.push_back({best, placement.digit});
    std::erase_if(open, [&](Cell other) { return board.topology().peers(best).contains(other); });
  }
}

std::vector<Candidate> blockers_of_cell(const Board& board, Cell cell) {
  std::vector<Candidate> blockers;
  DigitSet seen;
  for (const Cell peer : board.geometry().peers(cell)) {
    const Digit digit = board.digits()[peer];
    if (digit == kBlank || seen.contains(digit)) continue;
    seen.insert(digit);
    blockers.push_back({peer, digit});
  }
  std::ranges::sort(blockers, {}, &Candidate::digit);
  return blockers;
}

Rating hidden_single_rating(const Board& board, HouseId house) {
  const Geometry& geometry = board.geometry();
  return geometry.is_scanned_first(geometry.house(house)) ? kBlockSingleRating : kLineSingleRating;
}

}  // namespace

void add_hidden_singles(Steps& steps, const Board& board, HouseId house) {
  for (const Digit digit : board.missing(house)) {
    if (!has_one_bit(board.places(house, digit))) continue;
    const Candidate placement = only_place(board, house, digit);
    steps.push_back({.technique = kHiddenSingle,
                     .rating = hidden_single_rating(board, house),
                     .placements = {placement},
                     .evidence = HiddenSingle{house, blockers_in_house(board, house, placement)}});
  }
}

Steps find_last_cells(const Board& board) {
  Steps steps;
  for (int house = 0; house < board.house_count(); ++house) {
    const DigitSet missing = board.missing(house);
    if (!missing.is_single() || board.places(house, missing.lowest()) == 0) continue;
    steps.push_back({.technique = kLastCell,
                     .rating = kLastCellRating,
                     .placements = {only_place(board, house, missing.lowest())},
                     .evidence = LastCell{static_cast<HouseId>(house)}});
  }
  return steps;
}

Steps find_hidden_singles(const Board& board) {
  Steps steps;
  for (int house = 0; house < board.house_count(); ++house) {
    if (!steps.empty() && hidden_single_rating(board, house) > steps.front().rating) break;
    add_hidden_singles(steps, board, house);
  }
  return steps;
}

Steps find_naked_singles(const Board& board) {
  Steps steps;
  for (const Cell cell : cells_with_count(board, 1)) {
    steps.push_back({.technique = kNakedSingle,
                     .rating = kNakedSingleRating,
                     .placements = {{cell, board.candidates(cell).lowest()}},
                     .evidence = NakedSingle{blockers_of_cell(board, cell)}});
  }
  return steps;
}

}  // namespace gridpress::logic
