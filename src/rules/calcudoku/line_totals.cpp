#include "rules/calcudoku/line_totals.h"

#include <bitset>
#include <memory>
#include <vector>

#include "rules/calcudoku/evidence.h"
#include "rules/calcudoku/techniques.h"

namespace gridpress::calcudoku {
namespace {

/// Two lines add up to 90 at most.
using Sums = std::bitset<128>;

int sum_of(Packed filling) {
  int sum = 0;
  for (; filling != 0; filling &= filling - 1) sum += std::countr_zero(filling) % kLargestSize + 1;
  return sum;
}

/// The open cells that a cage has in the lines.
struct Piece {
  const OpenCage* cage = nullptr;
  Packed cells = 0;
  std::vector<int> sums{};  ///< That they can have, in rising order.
};

Piece piece_of(const OpenCage& cage, Packed cells) {
  Sums seen;
  Piece piece{&cage, cells};
  for_each_fitting(cage.fillings(), cage.options(), [&](Packed filling) {
    const int sum = sum_of(filling & cells);
    if (!seen[sum]) piece.sums.push_back(sum);
    seen[sum] = true;
  });
  std::ranges::sort(piece.sums);
  return piece;
}

Sums sums_without(const std::vector<Piece>& pieces, const Piece& left_out) {
  Sums all = 1;
  for (const Piece& piece : pieces) {
    if (&piece == &left_out) continue;
    Sums more;
    for (const int sum : piece.sums) more |= all << sum;
    all = more;
  }
  return all;
}

void add_total_steps(const logic::Board& board, const std::vector<OpenCage>& cages,
                     const std::vector<HouseId>& lines, bool is_exact, logic::Rating rating,
                     logic::Steps& steps) {
  logic::CellSet band;
  int total = 0;
  int uncaged = 0;
  for (const HouseId line : lines) {
    band |= board.topology().cells(line);
    for (const Digit digit : board.missing(line)) total += digit;
    uncaged += board.missing(line).size();
  }
  std::vector<Piece> pieces;
  for (const OpenCage& cage : cages) {
    if (const Packed cells = cage.open_in(band); cells != 0) {
      pieces.push_back(piece_of(cage, cells));
      uncaged -= std::popcount(cells) / kLargestSize;
    }
  }
  if (uncaged > 0) return;
  for (const Piece& piece : pieces) {
    if (piece.sums.size() < 2) continue;
    const Sums others = sums_without(pieces, piece);
    if ((others.count() == 1) != is_exact) continue;
    const auto is_left = [&](int sum) { return sum <= total && others[total - sum]; };
    std::vector<int> left = piece.sums;
    if (std::erase_if(left, [&](int sum) { return !is_left(sum); }) == 0) continue;
    const OpenCage& cage = *piece.cage;
    Packed kept = 0;
    for_each_fitting(cage.fillings(), cage.options(), [&](Packed filling) {
      if (is_left(sum_of(filling & piece.cells))) kept |= filling;
    });
    if (!cage.loses_to(kept)) continue;
    TargetEvidence::Facts facts{TargetEvidence::Reason::LineTotal,
                                piece.cells,
                                kept,
                                digits_in(kept & piece.cells),
                                lines,
                                left,
                                is_exact};
    steps.push_back({.technique = kLineTotal,
                     .rating = rating,
                     .eliminations = cage.candidates_beyond(kept),
                     .evidence = std::make_shared<TargetEvidence>(cage, std::move(facts))});
  }
}

}  // namespace

logic::Steps find_line_totals(const logic::Board& board, int line_count, bool is_exact,
                              logic::Rating rating) {
  std::vector<OpenCage> cages;
  OpenCage::for_each(board, {1, kMostCells}, [&](const OpenCage& cage) { cages.push_back(cage); });
  logic::Steps steps;
  for (const logic::Lattice& lattice : board.topology().lattices()) {
    for (auto first = lattice.lines.begin(); lattice.lines.end() - first >= line_count; ++first)
      add_total_steps(board, cages, {first, first + line_count}, is_exact, rating, steps);
  }
  return steps;
}

}  // namespace gridpress::calcudoku
