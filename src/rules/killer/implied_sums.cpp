#include "rules/killer/implied_sums.h"

#include <algorithm>
#include <utility>

#include "rules/killer/killer.h"
#include "rules/killer/rule_of_45.h"
#include "rules/killer/sums.h"

namespace gridpress::killer {
namespace {

constexpr int kMostRepeating = 6;

/// Cells with a known sum that may repeat a digit. Only a search meets it, so it is never proposed or drawn.
class RepeatingSumRule final : public Rule {
 public:
  constexpr RepeatingSumRule()
      : Rule("repeating-sum", {.cell_count = {1, kMostRepeating}, .narrows_fully = true}) {}

  Narrowing narrow(const Constraint& sum, std::span<DigitSet> options) const override {
    return fit_repeating(options, sum.value).narrow(options);
  }
  std::vector<Constraint> propose(const Geometry&, const Digits&, Rng&) const override { return {}; }
  std::vector<mark::Mark> marks(const Geometry&, const Constraint&) const override { return {}; }
};

constinit const RepeatingSumRule kRepeatingSumRule;

}  // namespace

std::vector<Constraint> implied_sums(const Geometry& geometry) {
  std::vector<Constraint> sums;
  for (DerivedSum& found :
       rule_of_45(geometry, Digits(geometry.cell_count()), {1, kMaxSumDigit - 2}, {1, 4})) {
    if (!found.is_distinct && found.cells.size() > kMostRepeating) continue;
    sums.push_back(
        {found.is_distinct ? &cage_rule() : &kRepeatingSumRule, found.sum, std::move(found.cells)});
  }
  std::ranges::stable_sort(sums, {}, [](const Constraint& sum) { return sum.cells.size(); });
  return sums;
}

}  // namespace gridpress::killer
