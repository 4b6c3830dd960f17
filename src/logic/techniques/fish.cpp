#include "logic/techniques/fish.h"

#include <utility>

#include "logic/techniques/patterns.h"

namespace gridpress::logic {
namespace {

/// `blank` has the technique and the rating.
void add_fish(const Board& board, const Lattice& lattice, Digit digit, int count, const Step& blank,
              Steps& steps) {
  SubsetSearch search(count, count);
  for (int line = 0; line < board.size(); ++line)
    search.offer(line, board.places(lattice.lines[line], digit));
  search.run([&](Slots lines, Slots crossings) {
    Slots reached = 0;
    for (const int crossing : Bits{crossings}) reached |= board.places(lattice.crossings[crossing], digit);
    if (reached == lines) return;

    Step& step = steps.emplace_back(blank);
    Fish fish{digit};
    for (const int line : Bits{lines}) {
      const HouseId house = lattice.lines[line];
      fish.lines.push_back(house);
      for (const Cell cell : board.cells_in(house, board.places(house, digit))) fish.cells.push_back(cell);
    }
    for (const int crossing : Bits{crossings}) {
      const HouseId house = lattice.crossings[crossing];
      fish.covers.push_back(house);
      for (const Candidate victim : candidates_in(board, house, reached & ~lines, DigitSet::of(digit))) {
        step.eliminations.push_back(victim);
      }
    }
    step.evidence = std::move(fish);
  });
}

Steps fish_of(const Board& board, int count, Technique technique, Rating rating) {
  Steps steps;
  const Step blank{.technique = technique, .rating = rating};
  for (const Digit digit : board.geometry().all_digits()) {
    for (const Lattice& lattice : board.topology().lattices())
      add_fish(board, lattice, digit, count, blank, steps);
  }
  return steps;
}

}  // namespace

Steps find_x_wings(const Board& board) { return fish_of(board, 2, kXWing, {32}); }
Steps find_swordfish(const Board& board) { return fish_of(board, 3, kSwordfish, {38}); }
Steps find_jellyfish(const Board& board) { return fish_of(board, 4, kJellyfish, {52}); }

}  // namespace gridpress::logic
