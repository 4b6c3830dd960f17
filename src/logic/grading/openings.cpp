#include "logic/grading/openings.h"

#include "logic/grading/sweep.h"

namespace gridpress::logic {

Openings openings(const Puzzle& puzzle) {
  Sweep sweep(puzzle);
  Round round = sweep.fill_round(Singles::All);
  Openings found{.singles = round.filled, .naked_singles = round.naked};
  for (; round.filled > 0; round = sweep.fill_round(Singles::All)) ++found.rounds;
  return found;
}

}  // namespace gridpress::logic
