#include "rules/killer/sums.h"

#include <gmock/gmock.h>

#include <vector>

#include "base/rng.h"
#include "grid/samples.h"
#include "rules/killer/rule_of_45.h"
#include "support/variants.h"

namespace gridpress::testing {
namespace {

using namespace killer;

using ::testing::ElementsAre;

/// Tries every way to fill the cells.
void fill_every_way(const std::vector<DigitSet>& options, int sum, bool is_distinct, Digits& chosen,
                    SumFit& fit) {
  if (chosen.size() < options.size()) {
    for (const Digit digit : options[chosen.size()]) {
      chosen.push_back(digit);
      fill_every_way(options, sum - digit, is_distinct, chosen, fit);
      chosen.pop_back();
    }
    return;
  }
  DigitSet used;
  for (const Digit digit : chosen) used.insert(digit);
  if (sum != 0 || (is_distinct && used.size() != std::ssize(chosen))) return;
  fit.needed = fit.is_possible() ? fit.needed & used : used;
  for (std::size_t i = 0; i < chosen.size(); ++i) fit.options[i].insert(chosen[i]);
}

TEST(Sums, ListTheCombinations) {
  EXPECT_THAT(combinations(2, 4), ElementsAre(DigitSet::of(1) | DigitSet::of(3)));
  EXPECT_EQ(combinations(4, 20).size(), 12U);
  EXPECT_EQ(combinations(9, 45).size(), 1U);
  for (const int sum : {-1, 2, 18, 46}) EXPECT_TRUE(combinations(2, sum).empty());
}

TEST(Sums, CountACagesRestWithinTheBoardsDigits) {
  const Constraint cage{.value = 12, .cells = {0, 1, 2}};
  EXPECT_EQ(rest_of(cage, {0, 0, 0}, 9).combination_count, 7);
  EXPECT_EQ(rest_of(cage, {0, 0, 0}, 6).combination_count, 3);
  const CageRest rest = rest_of(cage, {0, 5, 0}, 5);
  EXPECT_EQ(rest.open_cells, 2);
  EXPECT_EQ(rest.sum, 7);
  EXPECT_EQ(rest.digits, DigitSet::of(3) | DigitSet::of(4));
}

TEST(Sums, FitExactlyWhatTryingEveryWayFinds) {
  Rng rng(1);
  int possible = 0;
  for (int trial = 0; trial < 600; ++trial) {
    std::vector<DigitSet> options(rng.between(1, 5));
    for (DigitSet& option : options) option = DigitSet::from_bits(rng.below(512));
    const int sum = static_cast<int>(options.size()) * 5 + rng.between(-6, 6);
    const bool is_distinct = trial % 2 == 0;
    SumFit expected;
    Digits chosen;
    fill_every_way(options, sum, is_distinct, chosen, expected);
    const SumFit fit = is_distinct ? fit_distinct(options, sum) : fit_repeating(options, sum);
    ASSERT_EQ(fit.options, expected.options) << trial;
    if (!is_distinct || !fit.is_possible()) continue;
    EXPECT_EQ(fit.needed, expected.needed) << trial;
    ++possible;
  }
  EXPECT_GT(possible, 100);
}

TEST(RuleOf45, NameTheInnieAndTheOutieOfARow) {
  const GeometryPtr geometry = testing::killer_geometry({4}, {{6, {0, 1, 2}}, {5, {3, 7}}});
  const std::vector<DerivedSum> found = rule_of_45(*geometry, Digits(16), {1, 1}, {1, 1});
  ASSERT_EQ(found.size(), 2U);
  EXPECT_THAT(found[0].cells, ElementsAre(3));
  EXPECT_EQ(found[0].sum, 4);
  EXPECT_THAT(found[0].cages, ElementsAre(0));
  EXPECT_FALSE(found[0].is_outside);
  EXPECT_THAT(found[1].cells, ElementsAre(7));
  EXPECT_EQ(found[1].sum, 1);
  EXPECT_THAT(found[1].cages, ElementsAre(0, 1));
  EXPECT_TRUE(found[1].is_outside);
}

TEST(RuleOf45, AddUpInTheSolution) {
  Rng rng(2);
  for (const Kind kind : {Kind{6, Boxes::Tall}, Kind{9}}) {
    const Puzzle grid = domino_killer(kind);
    for (const int blanks : {50, 80, 100}) {
      const std::vector<DerivedSum> found =
          rule_of_45(*grid.geometry, with_blanks(grid, blanks, rng).givens, {1, 9}, {1, 4});
      EXPECT_FALSE(found.empty());
      for (const DerivedSum& derived : found) {
        int sum = 0;
        DigitSet digits;
        for (const Cell cell : derived.cells) {
          sum += grid.givens[cell];
          digits.insert(grid.givens[cell]);
        }
        EXPECT_EQ(sum, derived.sum);
        EXPECT_TRUE(!derived.is_distinct || digits.size() == std::ssize(derived.cells));
      }
    }
  }
}

}  // namespace
}  // namespace gridpress::testing
