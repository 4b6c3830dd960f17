// The steps on signs and thermometers, each on a sketch of a position.
#include "rules/sketch.h"

namespace gridpress::rising {
namespace {

using ::testing::ElementsAre;
using testing::has_step;
using ::testing::IsEmpty;
using testing::Sketch;

TEST(SignSqueeze, LeavesOneDigitBetweenTwoOthers) {
  const std::vector<Sketch::Marked> signs{{"less", {0, 1}}, {"less", {1, 10}}};
  EXPECT_THAT(Sketch("futoshiki", signs, {{0, 2}, {10, 4}}).told("sign-squeeze", 11),
              ElementsAre("The signs say that 2 < r1c2. That makes r1c2 at least 3. The signs say that r1c2 "
                          "< 4. That makes r1c2 at most 3. So 3 goes in r1c2."));
  EXPECT_THAT(Sketch("futoshiki", signs, {{0, 2}, {10, 5}}).told("sign-squeeze", 11), IsEmpty());
}

TEST(SignScan, KeepsTheLowestDigitFromTheOpenSides) {
  Sketch sketch("greater-than", {{"less", {0, 1}}, {"less", {0, 9}}});
  EXPECT_THAT(sketch.confine(1, {0, 1, 9, 20}).told("sign-scan", 12), IsEmpty());
  EXPECT_THAT(
      sketch.confine(1, {0, 1, 9}).told("sign-scan", 12),
      ElementsAre(
          "Look for a place for 1 in box 1. It is already ruled out for r1c3, r2c2, r2c3, r3c1, r3c2 and "
          "r3c3. It is too small for r1c2 and r2c1, since r1c1 < r1c2 and r1c1 < r2c1. So 1 goes in r1c1."));
}

TEST(SignScan, WaitsForAPlainSingle) {
  Sketch sketch("greater-than", {{"less", {0, 1}}});
  EXPECT_THAT(sketch.confine(9, {0, 1}).told("sign-scan", 12),
              has_step("too large for r1c1, since r1c1 < r1c2"));
  EXPECT_THAT(sketch.confine(5, {20}).told("sign-scan", 12), IsEmpty());
}

TEST(ChainEnds, CountTheSignsOfTheLongestChain) {
  const auto told =
      Sketch("futoshiki", {{"less", {0, 1}}, {"less", {1, 10}}, {"less", {11, 10}}}).told("chain-ends", 16);
  EXPECT_THAT(
      told,
      has_step(
          "r1c1 < r1c2 < r2c2. As r1c1 is at least 1, r2c2 is at least 3. So remove 1 and 2 from r2c2."));
  EXPECT_THAT(
      told,
      has_step("r1c1 < r1c2 < r2c2. As r2c2 is at most 9, r1c1 is at most 7. So remove 8 and 9 from r1c1."));
}

TEST(ChainEnds, GoOnFromCandidates) {
  EXPECT_THAT(Sketch("futoshiki", {{"less", {0, 1}}}).keep(0, "46").keep(1, "347").told("chain-ends", 23),
              ElementsAre("The signs say that r1c1 < r1c2. As r1c1 is at least 4, r1c2 is at least 5. So "
                          "remove 3 and 4 from r1c2."));
}

TEST(ChainEnds, EndOnARingOfSigns) {
  const Sketch ring("futoshiki", {{"less", {0, 1}}, {"less", {1, 10}}, {"less", {10, 9}}, {"less", {9, 0}}});
  EXPECT_THAT(ring.told("sign-squeeze", 11), IsEmpty());
  EXPECT_THAT(ring.told("sign-scan", 12), IsEmpty());
  EXPECT_THAT(ring.told("chain-ends", 16), IsEmpty());
}

TEST(SignFork, NeedsProngsInOneHouse) {
  EXPECT_THAT(Sketch("futoshiki", {{"less", {0, 1}}, {"less", {2, 1}}}).told("sign-fork", 27),
              ElementsAre("The signs make r1c2 larger than r1c1 and r1c3. Those differ, as they lie in row "
                          "1, so at their lowest they are 1 and 2. So remove 1 and 2 from r1c2."));
  EXPECT_THAT(Sketch("futoshiki", {{"less", {0, 1}}, {"less", {10, 1}}}).told("sign-fork", 27), IsEmpty());
  EXPECT_THAT(Sketch("greater-than", {{"less", {1, 0}}, {"less", {1, 10}}}).told("sign-fork", 27),
              has_step("in box 1, so at their highest they are 8 and 9. So remove 8 and 9 from r1c2."));
}

TEST(SignShutout, TakesWhatWouldCloseEveryPlace) {
  Sketch both("futoshiki", {{"less", {0, 1}}, {"less", {2, 1}}});
  EXPECT_THAT(
      both.confine(5, {0, 2}).keep(1, "346").told("sign-shutout", 40),
      ElementsAre(
          "The only places for 5 in row 1 are r1c1 and r1c3. If r1c2 were 3 or 4, the signs would rule out 5 "
          "for each of them. That would leave no place for 5. So remove 3 and 4 from r1c2."));
  Sketch one("futoshiki", {{"less", {0, 1}}});
  EXPECT_THAT(one.confine(5, {0, 1}).keep(0, "25").keep(1, "356").told("sign-shutout", 40),
              ElementsAre(::testing::HasSubstr(
                  "If r1c2 were 3, the signs would rule out 5 for r1c1, and r1c2 could not take it either. "
                  "That would leave no place for 5. So remove 3 from r1c2.")));
}

TEST(ThermoSqueeze, FillsAllCellsBeforeALowDigit) {
  const auto told = Sketch("thermo", {{"thermo", {0, 10, 11, 12}}}, {{11, 3}}).told("thermo-squeeze", 11);
  EXPECT_THAT(
      told,
      ElementsAre("The thermometer says that r1c1 < r2c2 < 3. That makes r1c1 at most 1. So 1 goes in r1c1.",
                  ::testing::EndsWith("So 2 goes in r2c2.")));
}

TEST(ThermoScan, FindsTheHighestDigitAtTheTip) {
  EXPECT_THAT(Sketch("thermo", {{"thermo", {0, 10, 11}}}).confine(9, {0, 10, 11}).told("thermo-scan", 12),
              has_step("too large for r1c1 and r2c2, since r1c1 < r2c2 < r2c3. So 9 goes in r2c3."));
}

TEST(ThermoBounds, CountFromADigitOrACandidate) {
  EXPECT_THAT(Sketch("thermo", {{"thermo", {2, 12, 13}}}, {{2, 5}}).told("thermo-bounds", 16),
              has_step("5 < r2c4 < r2c5. That makes r2c5 at least 7. So remove 1, 2, 3, 4 and 6 from r2c5."));
  EXPECT_THAT(Sketch("thermo", {{"thermo", {2, 12}}}).keep(12, "37").told("thermo-bounds", 23),
              ElementsAre(::testing::EndsWith("r1c3 is at most 6. So remove 7, 8 and 9 from r1c3.")));
}

}  // namespace
}  // namespace gridpress::rising
