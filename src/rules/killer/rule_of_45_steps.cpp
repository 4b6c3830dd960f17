#include "rules/killer/rule_of_45_steps.h"

#include <memory>
#include <utility>

#include "rules/killer/cages.h"
#include "rules/killer/evidence.h"
#include "rules/killer/open_sum.h"
#include "rules/killer/rule_of_45.h"
#include "rules/killer/techniques.h"

namespace gridpress::killer {
namespace {

constexpr Range<int> kOneHouse{1, 1};
constexpr Range<int> kSeveralHouses{2, 4};

logic::Steps rule_of_45_steps(const logic::Board& board, Range<int> cells, Range<int> houses,
                              logic::Rating rating) {
  using Side = RuleOf45Evidence::Side;
  if (cages_of(board.geometry()).empty()) return {};
  logic::Steps steps;
  for (DerivedSum& found : rule_of_45(board.geometry(), board.digits(), cells, houses)) {
    const OpenSum open(board, found.cells, found.sum);
    const SumFit fit = found.is_distinct ? open.fit() : open.fit_with_repeats();
    if (!(open.size() == 1 ? fit.is_possible() : open.loses_to(fit))) continue;
    RuleOf45Evidence::Facts facts{found.is_outside ? Side::Outies : Side::Innies, std::move(found.houses),
                                  std::move(found.cages)};
    steps.push_back(open.step(kInniesAndOuties, rating, fit,
                              std::make_shared<RuleOf45Evidence>(open, fit, std::move(facts))));
  }
  return steps;
}

}  // namespace

logic::Steps find_one_cell_sums_of_a_house(const logic::Board& board) {
  return rule_of_45_steps(board, {1, 1}, kOneHouse, {18});
}
logic::Steps find_one_cell_sums_of_houses(const logic::Board& board) {
  return rule_of_45_steps(board, {1, 1}, kSeveralHouses, {22});
}
logic::Steps find_small_sums_of_a_house(const logic::Board& board) {
  return rule_of_45_steps(board, {2, 3}, kOneHouse, {33});
}
logic::Steps find_small_sums_of_houses(const logic::Board& board) {
  return rule_of_45_steps(board, {2, 3}, kSeveralHouses, {42});
}
logic::Steps find_large_sums_of_a_house(const logic::Board& board) {
  return rule_of_45_steps(board, {4, 5}, kOneHouse, {49});
}
logic::Steps find_large_sums_of_houses(const logic::Board& board) {
  return rule_of_45_steps(board, {4, 5}, kSeveralHouses, {53});
}

}  // namespace gridpress::killer
