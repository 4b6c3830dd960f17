#include "logic/techniques/deadly.h"

#include "logic/techniques/patterns.h"

namespace gridpress::logic {

void add_shared_extra(const Board& board, const Step& pattern, Steps& steps) {
  const Digit extra = pattern.extra_digits.lowest();
  const CellSet victims = seeing_all(board, pattern.pivots, extra);
  if (victims.empty()) return;
  Step& step = steps.emplace_back(pattern);
  step.type = 2;
  eliminate_from(step, victims, extra);
}

Steps subsets_with_extras(const Board& board, const Step& pattern, HouseId house, int count) {
  Steps steps;
  const Slots others =
      places_of(board, house, board.missing(house)) & ~*slots_of(board, house, pattern.pivots);
  const auto add = [&](Slots partners, std::uint32_t bits) {
    const DigitSet digits = DigitSet::from_bits(bits);
    const Slots victims = places_of(board, house, digits) & others & ~partners;
    if (victims == 0) return;
    Step& step = steps.emplace_back(pattern);
    step.type = 3;
    step.houses = {house};
    step.partners = board.cells_in(house, partners);
    step.eliminations = candidates_in(board, house, victims, digits);
  };
  cell_search(board, house, others, count - 1, count).run(add, pattern.extra_digits.bits());
  return steps;
}

std::vector<HouseId> houses_of_pivots(const Board& board, const Step& pattern) {
  std::vector<HouseId> houses;
  for (const HouseId house : board.geometry().houses_of(pattern.pivots.front())) {
    if (slots_of(board, house, pattern.pivots)) houses.push_back(house);
  }
  return houses;
}

}  // namespace gridpress::logic
