#include "formats/record/checked_geometry.h"

#include <gmock/gmock.h>

#include "grid/samples.h"
#include "support/variants.h"

namespace gridpress::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

const Kind kSixJigsaw{6, Boxes::Wide, testing::kJigsaw};
const Kind kFourKiller{4, Boxes::Wide, testing::kKiller};

std::vector<std::string> faults_of(const formats::StatedGeometry& stated) {
  std::vector<std::string> causes;
  try {
    formats::checked_geometry(stated, {.file = "list.jsonl", .line = 3});
  } catch (const Error& error) {
    EXPECT_EQ(error.failure(), Failure::BadInput);
    for (const Diagnostic& fault : error.diagnostics()) {
      EXPECT_EQ(fault.place.line, 3);
      EXPECT_NE(fault.cure, "");
      causes.push_back(fault.cause);
    }
  }
  return causes;
}

std::vector<std::string> cage_faults(const std::vector<killer::StatedCage>& cages) {
  return faults_of({kFourKiller, "", cages});
}

TEST(CheckedGeometry, LettersRegionsAnewWhateverTheirNames) {
  const GeometryPtr geometry = formats::checked_geometry({kSixJigsaw,
                                                          "9999xx911"
                                                          "9xx1100xx110000###???###???",
                                                          {}},
                                                         {});
  EXPECT_EQ(formats::region_letters(*geometry), kSixRegions);
  EXPECT_EQ(formats::region_letters(*plain_geometry({6})), "");
}

TEST(CheckedGeometry, AcceptsCagesThatLeaveCellsFree) {
  const GeometryPtr geometry = formats::checked_geometry({kFourKiller, "", {{7, {5, 4}}, {1, {0}}}}, {});
  EXPECT_THAT(geometry->constraints(), ElementsAre(Constraint{&killer::cage_rule(), 1, {0}},
                                                   Constraint{&killer::cage_rule(), 7, {4, 5}}));
}

TEST(CheckedGeometry, NamesAKindThatDoesNotFitItsFields) {
  EXPECT_THAT(faults_of({{7}, "", {}}), ElementsAre("there is no classic sudoku of size 7"));
  EXPECT_THAT(faults_of({kSixJigsaw, "", {}}), ElementsAre("the jigsaw has no regions"));
  EXPECT_THAT(faults_of({kFourKiller, "", {}}), ElementsAre("the killer has no cages"));
  EXPECT_THAT(faults_of({{6}, kSixRegions, {{1, {0}}}}),
              ElementsAre(HasSubstr("has regions, but"), HasSubstr("has cages, but")));
}

TEST(CheckedGeometry, NamesBrokenRegions) {
  std::string regions = kSixRegions;
  EXPECT_THAT(faults_of({kSixJigsaw, regions + 'A', {}}),
              ElementsAre(HasSubstr("37 characters for 36 cells")));
  EXPECT_THAT(faults_of({kSixJigsaw, "é" + regions.substr(1), {}}), ElementsAre(HasSubstr("outside ASCII")));
  regions[0] = 'F';
  EXPECT_THAT(faults_of({kSixJigsaw, regions, {}}),
              ElementsAre("region A has 5 cells", "region F has 7 cells"));
  regions[35] = 'A';
  EXPECT_THAT(faults_of({kSixJigsaw, regions, {}}),
              ElementsAre(HasSubstr("region A is not connected"), HasSubstr("region F is not connected")));
}

TEST(CheckedGeometry, NamesBrokenCages) {
  EXPECT_THAT(cage_faults({{3, {0, 1}}, {4, {1, 2}}}), ElementsAre("cages 1 and 2 overlap in cell 1 (r1c2)"));
  EXPECT_THAT(cage_faults({{3, {0, 0}}}), ElementsAre("cage 1 lists cell 0 (r1c1) twice"));
  EXPECT_THAT(
      cage_faults({{3, {15, 16}}, {3, {-1}}, {3, {}}}),
      ElementsAre(HasSubstr("cell 16, which is outside"), HasSubstr("cell -1"), "cage 3 has no cells"));
  EXPECT_THAT(cage_faults({{2, {0, 1}}, {8, {2, 3}}, {(1LL << 32) + 3, {4, 5}}}),
              ElementsAre("cage 1 (at r1c1) has the impossible sum 2", HasSubstr("sum 8"),
                          HasSubstr("sum 4294967299")));
  EXPECT_THAT(cage_faults({{11, {0, 1, 2, 3, 4}}}), ElementsAre(HasSubstr("has 5 cells")));
  EXPECT_THAT(cage_faults({{3, {3, 4}}}),
              ElementsAre("cage 1 (at r1c4) is not connected: r2c1 is cut off from r1c4"));
  EXPECT_THAT(
      cage_faults(
          {{10, {0, 1, 2, 3}}, {10, {4, 5, 6, 7}}, {10, {8, 9, 10, 11}}, {3, {12, 13}}, {6, {14, 15}}}),
      ElementsAre(HasSubstr("add up to 39")));
}

}  // namespace
}  // namespace gridpress::testing
