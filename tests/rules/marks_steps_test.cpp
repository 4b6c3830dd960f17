// The steps of odd-even, consecutive, kropki and anti-knight sudoku, each on a sketch of a position.
#include "rules/sketch.h"

namespace gridpress {
namespace {

using ::testing::Contains;
using testing::has_step;
using ::testing::IsEmpty;
using testing::Sketch;

TEST(PartnerDigit, GoesInWhenTheOtherIsRuledOut) {
  const Sketch open("kropki", {{"double", {0, 1}}}, {{0, 4}});
  EXPECT_THAT(open.told("partner-digit", 12), IsEmpty());
  EXPECT_THAT(open.told("partner-digit", 16), has_step("So remove 1, 3, 5, 6, 7 and 9 from r1c2."));
  EXPECT_THAT(
      Sketch("consecutive", {{"consecutive", {0, 1}}}, {{0, 4}, {8, 3}}).told("partner-digit", 12),
      Contains("The bar between r1c1 and r1c2 means that their digits differ by 1. With 4 in r1c1, that "
               "allows only 3 or 5 in r1c2. Of those, only 5 is still possible. So 5 goes in r1c2."));
}

TEST(MissingMark, RulesOutWhatWouldCallForOne) {
  EXPECT_THAT(Sketch("kropki", {{"double", {79, 80}}}, {{0, 4}}).told("missing-mark", 18),
              has_step("So remove 2, 3, 5 and 8 from r1c2 and r2c1."));
  EXPECT_THAT(Sketch("consecutive", {{"consecutive", {0, 9}}}, {{0, 4}}).told("missing-mark", 18),
              has_step("So remove 3 and 5 from r1c2."));
  EXPECT_THAT(Sketch("consecutive", {{"consecutive", {0, 9}}}).keep(0, "456").told("missing-mark", 29),
              has_step("So remove 5 from r1c2."));
}

TEST(MarkedPair, NeedsAPartnerForEachCandidate) {
  Sketch sketch("kropki", {{"double", {0, 1}}});
  EXPECT_THAT(sketch.told("marked-pair", 19), has_step("So remove 5, 7 and 9 from r1c2."));
  EXPECT_THAT(sketch.keep(0, "28").keep(1, "146").told("marked-pair", 24),
              has_step("So remove 6 from r1c2."));
  EXPECT_THAT(sketch.keep(1, "4").told("marked-pair", 27), has_step("Every way to fill these cells uses 4"));
}

TEST(MarkedRun, CannotTurnBackWithinAHouse) {
  const Sketch three("consecutive", {{"consecutive", {0, 1}}, {"consecutive", {1, 2}}});
  EXPECT_THAT(three.told("marked-run", 35), has_step("So remove 1 and 9 from r1c2."));
  const Sketch bent("consecutive", {{"consecutive", {2, 3}}, {"consecutive", {3, 12}}});
  EXPECT_THAT(bent.told("marked-run", 35), IsEmpty()) << "its ends may be alike";
  const Sketch four("kropki", {{"double", {0, 1}}, {"double", {1, 2}}, {"double", {2, 3}}});
  EXPECT_THAT(
      four.told("marked-run", 44),
      has_step("remove 3, 5, 6, 7 and 9 from r1c1, r1c2, r1c3 and r1c4; 2 and 4 from r1c1 and r1c4;"));
}

TEST(CorneredDigit, ClearsTheCellBesideAllItsPlaces) {
  EXPECT_THAT(
      Sketch("consecutive", {{"consecutive", {79, 80}}}).confine(5, {0, 2}).told("cornered-digit", 40),
      has_step("So remove 4 and 6 from r1c2."));
}

TEST(Parity, ClosesCellsAndCountsThem) {
  EXPECT_THAT(
      Sketch("odd-even", {{"even", {0}}}).confine(5, {0, 10}).told("parity-scan", 12),
      Contains("Grey squares allow only even digits in r1c1. There is only one place left for 5 in box "
               "1. So 5 goes in r2c2."));
  const Sketch row("odd-even", {{"even", {0}}}, {{3, 2}, {4, 4}, {5, 6}});
  EXPECT_THAT(row.told("parity-cell", 18), has_step("So 8 goes in r1c1."));
  EXPECT_THAT(row.told("parity-cell", 24), has_step("So remove 1, 3, 5, 7 and 9 from r1c1."));
  EXPECT_THAT(row.told("parity-count", 27), has_step("So remove 8 from r1c2, r1c3, r1c7, r1c8 and r1c9."));
  const Sketch line("odd-even", {{"odd", {0}}}, {{2, 1}, {3, 2}, {4, 3}, {5, 4}, {6, 5}, {7, 6}, {8, 7}});
  EXPECT_THAT(line.told("parity-scan", 16), has_step("So 8 goes in r1c2."));
}

TEST(Pincer, ReachesAlongALineAndByAKnightsMove) {
  EXPECT_THAT(Sketch("anti-knight", {}).confine(5, {2, 10}).told("pincer", 29),
              has_step("A knight’s move counts here too. So remove 5 from r1c4, r2c5, r3c4 and r4c3."));
  EXPECT_THAT(Sketch("classic", {}).confine(5, {2, 10}).told("pincer", 29), IsEmpty());
}

}  // namespace
}  // namespace gridpress
