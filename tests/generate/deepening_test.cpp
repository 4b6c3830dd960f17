#include <gmock/gmock.h>

#include <vector>

#include "generate/batches.h"
#include "logic/grading/grade.h"
#include "rules/variants.h"
#include "support/naive_puzzle.h"

namespace gridpress::generate {
namespace {

TEST(SweepTrial, GivesSoundSymmetricPuzzlesThatTheLadderCannotFinish) {
  Generator generator(2);
  const std::vector<logic::GradedPuzzle> batch = testing::batch_of(
      generator, {.clues = {{24, 25}}, .require = logic::kTrial, .symmetry = Symmetry::Rotational}, 2);
  ASSERT_EQ(batch.size(), 2);
  EXPECT_NE(batch[0].solution, batch[1].solution);
  for (const auto& [puzzle, solution, grade] : batch) {
    EXPECT_THAT(testing::naive_solutions(testing::naive(puzzle)), ::testing::ElementsAre(to_line(solution)));
    EXPECT_EQ(grade, logic::grade(puzzle, solution));
    EXPECT_EQ(grade.technique, logic::kTrial);
    EXPECT_THAT(puzzle.clue_count(), ::testing::AnyOf(24, 25));
    for (int cell = 0; cell < 40; ++cell)
      EXPECT_EQ(puzzle.givens[cell] == kBlank, puzzle.givens[80 - cell] == kBlank) << cell;
  }
}

TEST(SweepTrial, IsFoundByDiggingWhereSuchPuzzlesAreCommon) {
  Generator generator(1);
  const auto batch = testing::batch_of(
      generator, {.kind = {.variant = rules::variant_named("killer")}, .require = logic::kTrial}, 1);
  EXPECT_EQ(batch.at(0).grade.technique, logic::kTrial);
}

}  // namespace
}  // namespace gridpress::generate
