#include <gmock/gmock.h>

#include <algorithm>
#include <deque>
#include <numeric>
#include <string>
#include <vector>

#include "checks.h"
#include "grid/boards.h"
#include "logic/grading/ladder.h"
#include "logic/grading/sweep.h"
#include "support/variants.h"

namespace gridpress::logic {
namespace {

/// Its cells hold even digits.
class EvenRule final : public Rule {
 public:
  EvenRule() : Rule("even", {}) {}

  Narrowing narrow(const Constraint&, std::span<DigitSet> options) const override {
    for (DigitSet& digits : options) digits &= DigitSet::from_bits(0b1010'1010);
    return {std::ranges::none_of(options, &DigitSet::empty), {}};
  }
  std::vector<Constraint> propose(const Geometry&, const Digits&, Rng&) const override { return {}; }
  std::vector<mark::Mark> marks(const Geometry&, const Constraint&) const override { return {}; }
};

const EvenRule kEven;

const Variant* variant_with(std::vector<const Rule*> rules, std::vector<Position> peer_steps = {},
                            Blocks blocks = Blocks::Boxes) {
  static std::deque<Variant> made;
  Variant& variant = made.emplace_back();
  variant.name = "test" + std::to_string(made.size());
  variant.sizes = {9};
  variant.blocks = blocks;
  variant.peer_steps = std::move(peer_steps);
  variant.rules = std::move(rules);
  return &variant;
}

TEST(RuleWithoutTechniques, GetsAStepThatNarrowsOneConstraint) {
  const Kind kind{.variant = variant_with({&kEven})};
  Puzzle puzzle{with_constraints(*plain_geometry(kind), {{&kEven, 0, {0, 1}}}), Digits(81)};
  puzzle.givens[1] = 2;
  const Steps steps = StepFinder().easiest_steps(Board(puzzle));
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_EQ(name_of(steps[0].technique), "even");
  EXPECT_THAT(steps[0].eliminations, ::testing::ElementsAre(Candidate{0, 1}, Candidate{0, 3}, Candidate{0, 5},
                                                            Candidate{0, 7}, Candidate{0, 9}));
  EXPECT_THAT(std::get<NarrowedConstraint>(steps[0].evidence).cells, ::testing::ElementsAre(0));
  EXPECT_TRUE(can_occur(steps[0].technique, kind));
  EXPECT_FALSE(can_occur(steps[0].technique, {}));
  EXPECT_EQ(steps[0].rating, Rating{12});

  puzzle.givens[1] = kBlank;
  const Step of_both = StepFinder().easiest_steps(Board(puzzle)).at(0);
  EXPECT_EQ(of_both.eliminations.size(), 10U);
  EXPECT_EQ(of_both.rating, Rating{23});
}

TEST(Uniqueness, IsNotAssumedOfAnUnknownRuleOrOfExtraPeers) {
  for (const Variant* variant : {&classic_variant(), variant_with({&kEven}), variant_with({}, {{1, 2}})}) {
    const Kind kind{.variant = variant};
    Board board({plain_geometry(kind), Digits(81)});
    for (const Cell corner : {0, 3, 9}) {
      for (const Digit digit : DigitSet::up_to(9) - DigitSet::up_to(2)) board.eliminate({corner, digit});
    }
    EXPECT_EQ(!steps_of(kUniqueRectangle, board).empty(), kind.is_classic());
    EXPECT_EQ(can_occur(kUniqueRectangle, kind), kind.is_classic());
    EXPECT_EQ(can_occur(kBug, kind), kind.is_classic());
  }
}

TEST(Singles, ComeFirstUnlessARuleHasAStepAsEasy) {
  EXPECT_TRUE(singles_come_first({}));
  EXPECT_TRUE(singles_come_first({.variant = variant_with({}, {{1, 2}})}));
  EXPECT_FALSE(singles_come_first({.variant = variant_with({&kEven})}));
  EXPECT_FALSE(singles_come_first({.variant = testing::kKiller}));
}

TEST(ExtraPeers, TakeADigitFromEachOther) {
  // All but 8 and 9 are in the first row, and only the peer in r2c4 takes the 9 from r1c1.
  Puzzle puzzle{plain_geometry({.variant = variant_with({}, {{1, 3}})}), Digits(81)};
  std::iota(puzzle.givens.begin() + 2, puzzle.givens.begin() + 9, 1);
  puzzle.givens[12] = 9;
  EXPECT_EQ(Board(puzzle).candidates(0), DigitSet::of(8));
  Sweep sweep(puzzle);
  sweep.fill_round(Singles::Naked);
  EXPECT_EQ(sweep.digits()[0], 8);
}

TEST(BoardWithoutBlocks, HasNoLockedCandidates) {
  const Kind kind{.variant = variant_with({}, {}, Blocks::None)};
  EXPECT_FALSE(can_occur(kPointing, kind));
  EXPECT_TRUE(can_occur(kXWing, kind));
}

}  // namespace
}  // namespace gridpress::logic
