#include <gmock/gmock.h>

#include <string>

#include "formats/reading.h"
#include "grid/samples.h"
#include "rules/variants.h"
#include "solve/solver.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;

/// An empty 6×6 on the second line of a file.
FileContents read_six(const std::string& fields) {
  return read_all("\n{\"puzzle\":\"" + std::string(36, '.') + "\"," + fields + "}\n");
}

FileContents read_six(const std::string& variant, const std::string& constraints) {
  return read_six(R"("variant":")" + variant + R"(","constraints":[)" + constraints + ']');
}

TEST(VariantNames, TakeAliasesAndEitherOrder) {
  for (const auto& [typed, name] : {std::pair{"hyper", "windoku"},
                                    {"Diagonal", "x"},
                                    {"irregular", "jigsaw"},
                                    {"antiknight", "anti-knight"},
                                    {"x+killer", "killer+x"},
                                    {"irregular + Killer", "killer+jigsaw"},
                                    {"diagonal+irregular", "jigsaw+x"},
                                    {"anti-knight+thermo", "thermo+anti-knight"},
                                    {"classic+x", "x"}}) {
    const Variant* variant = rules::variant_named(typed);
    EXPECT_EQ(variant != nullptr ? variant->name : typed, name);
  }
  for (const std::string& name : rules::accepted_variant_names())
    EXPECT_TRUE(rules::variant_named(name)) << name;
}

TEST(VariantNames, EveryPairIsOneVariantOrHasAReason) {
  for (const Variant* a : rules::rows()) {
    for (const Variant* b : rules::rows()) {
      const auto [both, reason, cure] = rules::look_up_variant(a->name + '+' + b->name);
      EXPECT_EQ(both, rules::variant_named(b->name + '+' + a->name));
      EXPECT_EQ(both == nullptr, !reason.empty() && !cure.empty()) << a->name << '+' << b->name;
    }
  }
  for (const auto& [name, reason] : {std::pair{"kropki+consecutive", "marks between cells"},
                                     {"odd-even+windoku", "shade cells"},
                                     {"samurai+killer", "several grids"},
                                     {"killer+x+jigsaw", "two variants"},
                                     {"killer+", "either side"},
                                     {"killer+jigsw", "jigsw is not a variant"}}) {
    EXPECT_THAT(read_six(name, "").errors, AllOf(HasSubstr("f:2"), HasSubstr(reason)));
  }
}

TEST(VariantRecords, NameTheLineAndTheConstraintAtFault) {
  const auto expect_fault = [](const char* variant, const std::string& good, const char* bad,
                               const char* cause) {
    EXPECT_EQ(read_six(variant, good).errors, "");
    EXPECT_THAT(read_six(variant, good + ',' + bad).errors,
                AllOf(HasSubstr("f:2"), HasSubstr("constraint 2 " + std::string(cause))));
  };
  const std::string dot = R"({"rule":"double","cells":[0,1]})";
  expect_fault("kropki", dot, R"({"rule":"triple","cells":[2,3]})", "has the unknown rule 'triple'");
  expect_fault("kropki", dot, R"({"rule":"no-dot","cells":[2,3]})", "has the unknown rule");
  expect_fault("kropki", dot, R"({"rule":"double","cells":[35,36]})", "has a cell outside the grid");
  expect_fault("kropki", dot, R"({"rule":"double","cells":[5,6]})",
               "joins r1c6 and r2c1, which do not touch");
  expect_fault("kropki", dot, R"({"rule":"consecutive","cells":[1,0]})", "stands in the same place");
  expect_fault("futoshiki", R"({"rule":"less","cells":[0,1]})", R"({"rule":"less","cells":[2,9]})",
               "joins r1c3 and r2c4, which do not touch");
  const std::string thermo = R"({"rule":"thermo","cells":[30,31,26]})";
  expect_fault("thermo", thermo, R"({"rule":"thermo","cells":[0,1,3]})", "joins r1c2 and r1c4");
  expect_fault("thermo", thermo, R"({"rule":"thermo","cells":[0,1,2,3,4,5,11]})", "cannot be met");
  expect_fault("calcudoku", R"({"rule":"sum","cells":[0,1],"value":3})",
               R"({"rule":"product","cells":[2,3],"value":7})", "(at r1c3) has the product 7");
}

TEST(VariantRecords, MayStateAChainOfSignsAtOnce) {
  const FileContents read = read_six("futoshiki", R"({"rule":"less","cells":[0,1,7]})");
  ASSERT_EQ(read.errors, "");
  EXPECT_EQ(data_of(*read.found.at(0).record.puzzle.geometry),
            data_of(*read_six("futoshiki", R"({"rule":"less","cells":[0,1]},{"rule":"less","cells":[1,7]})")
                         .found.at(0)
                         .record.puzzle.geometry));
}

TEST(VariantRecords, NeverLoseARuleForWantOfTheirVariant) {
  EXPECT_THAT(read_six(R"("constraints":[{"rule": "thermo","cells":[0,1]}])").errors,
              HasSubstr("set the variant to thermo,"));
  EXPECT_THAT(read_six("x", R"({"rule":"odd","cells":[0]})").errors, HasSubstr("to odd-even+x,"));
}

TEST(VariantRecords, ImplyTheRuleBetweenUnmarkedNeighbours) {
  Puzzle puzzle =
      read_six("consecutive", R"({"rule":"consecutive","cells":[0,1]})").found.at(0).record.puzzle;
  EXPECT_EQ(puzzle.geometry->constraints().size(), 60U);
  puzzle.givens[34] = 3;
  puzzle.givens[35] = 4;
  EXPECT_EQ(solve::solve(puzzle).status, solve::Status::None);
}

TEST(VariantRecords, KeepTheirConstraintsInATable) {
  const std::string row = std::string(36, '.') + R"(,"[{""rule"":""odd"",""cells"":[0]}]")";
  const FileContents read = read_all("puzzle,constraints,variant\n" + row + ",odd-even\n");
  EXPECT_EQ(read.found.at(0).record.puzzle.geometry->constraints().size(), 1U);
  EXPECT_THAT(read_all("puzzle,constraints\n" + row + '\n').errors, HasSubstr("set the variant"));
  for (const char* cell : {R"(,"[{""rule"": ""odd"", ""cells"": [0]}]")", R"(,"[{""rule"":""odd"",""ce")"}) {
    EXPECT_THAT(read_all("puzzle,constraints\n" + std::string(36, '.') + cell + '\n').errors,
                HasSubstr("set the variant"));
  }
}

TEST(VariantRecords, SayUnknownWhenTheSearchRunsOut) {
  const Puzzle puzzle = read_six("odd-even", R"({"rule":"odd","cells":[0]})").found.at(0).record.puzzle;
  EXPECT_EQ(solve::solve(puzzle, 1).status, solve::Status::Unknown);
  EXPECT_EQ(solve::solve(puzzle).status, solve::Status::Multiple);
}

TEST(VariantRecords, WithRegionsAndCagesAreKillerJigsaws) {
  const FileContents read =
      read_six(R"("cages":[{"sum":3,"cells":[0,1]}],"regions":")" + std::string(kSixRegions) + '"');
  EXPECT_EQ(read.found.at(0).record.puzzle.kind().variant->name, "killer+jigsaw");
  EXPECT_THAT(read_six(R"("cages":[{"sum":3,"cells":[0,1]}],"variant":"x")").errors,
              HasSubstr("set the variant to killer+x"));
}

}  // namespace
}  // namespace gridpress::testing
