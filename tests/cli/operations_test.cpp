#include <gmock/gmock.h>

#include "support/scratch.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(Operations, ChooseTheCagesAndTheWordsOfTheRulesPage) {
  const Scratch scratch;
  scratch.write("b.yaml",
                "variant: calcudoku\nsize: 4\ncount: 2\noperations: [multiply, add]\nfront: [rules]\n");
  const Outcome outcome = scratch.run("gridpress build b.yaml --seed 1 >&2 && pdftotext b.pdf -");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("product"), Not(HasSubstr("minus")), Not(HasSubstr("÷"))));
  EXPECT_THAT(scratch.read("b.puzzles.jsonl"),
              AllOf(HasSubstr("product"), Not(HasSubstr("difference")), Not(HasSubstr("quotient"))));
}

TEST(Operations, SelectFromASource) {
  const Scratch scratch;
  const Outcome outcome = scratch.run(
      "for operations in add subtract,divide; do gridpress generate --variant calcudoku --size 3 --count 2 "
      "--difficulty beginner --seed 1 --operations $operations; done >all.txt && "
      "gridpress build --source all.txt --operations add,multiply -o b.pdf");
  EXPECT_THAT(outcome.out + outcome.err, HasSubstr("2 puzzles"));
  EXPECT_THAT(scratch.read("b.puzzles.jsonl"), Not(HasSubstr("difference")));
}

TEST(Operations, AreRefusedOnOtherVariants) {
  const Outcome outcome = Scratch().run("gridpress generate --variant killer --operations add");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, HasSubstr("no effect on killer"));
}

}  // namespace
}  // namespace gridpress::testing
