#include <array>
#include <utility>

#include "logic/patterns.h"
#include "logic/techniques.h"

// Two cells cannot take the two digits of a cell that sees them both. A candidate goes if that leaves
// it no partner in the other cell.
namespace gridpress::logic {
namespace {

void exclude_from(const Board& board, Cell cell, Cell other, const CellSet& witnesses, Step& step) {
  for (const Digit digit : board.candidates(cell)) {
    DigitSet partners = board.candidates(other);
    if (board.topology().peers(cell).contains(other)) partners.erase(digit);
    for (const Cell witness : witnesses) {
      if (board.has({witness, digit})) partners -= board.candidates(witness) - DigitSet::of(digit);
    }
    if (partners.empty()) step.eliminations.push_back({cell, digit});
  }
}

}  // namespace

Steps find_aligned_pairs(const Board& board) {
  Steps steps;
  const CellSet pairs = cells_with_count(board, 2);
  Step step{.technique = Technique::AlignedPairExclusion, .rating = {62}};
  for (Cell a = 0; a < board.cell_count(); ++a) {
    if (board.candidates(a).empty()) continue;
    const CellSet near = pairs & board.topology().peers(a);
    CellSet seeing_one;
    CellSet seeing_two;
    for (const Cell witness : near) {
      seeing_two |= seeing_one & board.topology().peers(witness);
      seeing_one |= board.topology().peers(witness);
    }
    for (const Cell b : seeing_two) {
      if (b <= a || board.candidates(b).empty()) continue;
      const CellSet witnesses = near & board.topology().peers(b);
      exclude_from(board, a, b, witnesses, step);
      exclude_from(board, b, a, witnesses, step);
      if (step.eliminations.empty()) continue;
      step.pivots = {a, b};
      step.cells = witnesses.to_vector();
      step.digits = board.candidates(a) | board.candidates(b);
      steps.push_back(step);
      step.eliminations.clear();
    }
  }
  return steps;
}

}  // namespace gridpress::logic
