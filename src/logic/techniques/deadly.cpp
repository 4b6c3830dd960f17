#include "logic/techniques/deadly.h"

#include <utility>

#include "logic/techniques/patterns.h"

namespace gridpress::logic {

Escapes::Escapes(const Board& board, Technique technique, Rating rating, DeadlyPattern pattern)
    : board_(board), technique_(technique), rating_(rating), pattern_(std::move(pattern)) {}

std::vector<HouseId> Escapes::houses() const {
  std::vector<HouseId> houses;
  for (const HouseId house : board_.geometry().houses_of(pattern_.pivots.front())) {
    if (slots_of(board_, house, pattern_.pivots)) houses.push_back(house);
  }
  return houses;
}

Step Escapes::only_pivot() && {
  std::vector<Candidate> eliminations = candidates_in(board_, pattern_.pivots, pattern_.digits);
  return step(std::move(pattern_), DeadlyPattern::Escape::OnlyPivot, std::move(eliminations));
}

void Escapes::add_shared_extra(Steps& steps) const {
  const Digit extra = pattern_.way_out.lowest();
  const CellSet victims = seeing_all(board_, pattern_.pivots, extra);
  if (victims.empty()) return;
  steps.push_back(step(pattern_, DeadlyPattern::Escape::SharedExtra, candidates_of(victims, extra)));
}

Steps Escapes::subsets(HouseId house, int count) const {
  Steps steps;
  const Slots others =
      places_of(board_, house, board_.missing(house)) & ~*slots_of(board_, house, pattern_.pivots);
  const auto add = [&](Slots partners, std::uint32_t bits) {
    const DigitSet digits = DigitSet::from_bits(bits);
    const Slots victims = places_of(board_, house, digits) & others & ~partners;
    if (victims == 0) return;
    DeadlyPattern pattern = pattern_;
    pattern.house = house;
    pattern.partners = board_.cells_in(house, partners);
    steps.push_back(step(std::move(pattern), DeadlyPattern::Escape::Subset,
                         candidates_in(board_, house, victims, digits)));
  };
  cell_search(board_, house, others, count - 1, count).run(add, pattern_.way_out.bits());
  return steps;
}

Step Escapes::locked_digit(HouseId house, Digit digit, std::vector<Candidate> eliminations) const {
  DeadlyPattern pattern = pattern_;
  pattern.house = house;
  pattern.way_out = DigitSet::of(digit);
  return step(std::move(pattern), DeadlyPattern::Escape::LockedDigit, std::move(eliminations));
}

Step Escapes::step(DeadlyPattern pattern, DeadlyPattern::Escape escape,
                   std::vector<Candidate> eliminations) const {
  pattern.escape = escape;
  return {.technique = technique_,
          .rating = rating_,
          .eliminations = std::move(eliminations),
          .evidence = std::move(pattern)};
}

}  // namespace gridpress::logic
