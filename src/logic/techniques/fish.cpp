#include <utility>

#include "logic/techniques/patterns.h"
#include "logic/techniques/techniques.h"

namespace gridpress::logic {
namespace {

/// `blank` has the technique, the rating and the digit.
void add_fish(const Board& board, const Lattice& lattice, int count, const Step& blank, Steps& steps) {
  const Digit digit = blank.digits.lowest();
  SubsetSearch search(count, count);
  for (int line = 0; line < board.size(); ++line)
    search.offer(line, board.places(lattice.lines[line], digit));
  search.run([&](Slots lines, Slots crossings) {
    Slots reached = 0;
    for (const int crossing : Bits{crossings}) reached |= board.places(lattice.crossings[crossing], digit);
    if (reached == lines) return;

    Step step = blank;
    for (const int line : Bits{lines}) {
      const HouseId house = lattice.lines[line];
      step.houses.push_back(house);
      for (const Cell cell : board.cells_in(house, board.places(house, digit))) step.cells.push_back(cell);
    }
    for (const int crossing : Bits{crossings}) {
      const HouseId house = lattice.crossings[crossing];
      step.covers.push_back(house);
      for (const Candidate victim : candidates_in(board, house, reached & ~lines, step.digits)) {
        step.eliminations.push_back(victim);
      }
    }
    steps.push_back(std::move(step));
  });
}

Steps fish_of(const Board& board, int count, Technique technique, Rating rating) {
  Steps steps;
  Step blank{.technique = technique, .rating = rating};
  for (const Digit digit : board.geometry().all_digits()) {
    blank.digits = DigitSet::of(digit);
    for (const Lattice& lattice : board.topology().lattices()) add_fish(board, lattice, count, blank, steps);
  }
  return steps;
}

}  // namespace

Steps find_x_wings(const Board& board) { return fish_of(board, 2, Technique::XWing, {32}); }
Steps find_swordfish(const Board& board) { return fish_of(board, 3, Technique::Swordfish, {38}); }
Steps find_jellyfish(const Board& board) { return fish_of(board, 4, Technique::Jellyfish, {52}); }

}  // namespace gridpress::logic
