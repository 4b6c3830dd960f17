#include "app/book/source_stock.h"

#include <gmock/gmock.h>

#include "grid/boards.h"

namespace gridpress::app {
namespace {

/// One for each pair of a rating and a sheet.
SourceStock stock_of(const std::vector<std::pair<int, int>>& entries) {
  std::vector<SourcePuzzle> puzzles;
  for (const auto& [tenths, sheet] : entries) {
    SourcePuzzle& one = puzzles.emplace_back();
    one.puzzle = {plain_geometry({4}), Digits(16)};
    one.grade.rating = {tenths};
    one.listing.sheet = sheet;
    one.position = static_cast<int>(puzzles.size());
  }
  return SourceStock(std::move(puzzles));
}

std::vector<int> positions_of(const std::vector<SourcePuzzle>& puzzles) {
  std::vector<int> positions;
  for (const SourcePuzzle& one : puzzles) positions.push_back(one.position);
  return positions;
}

TEST(SourceStock, GivesEachPuzzleOnceInTheOrderOfTheFile) {
  using ::testing::ElementsAre;
  SourceStock stock = stock_of({{30, 1}, {10, 1}, {20, 2}, {30, 1}, {20, 1}, {10, 2}});
  const auto is_hard = [](const Traits& traits) { return traits.rating.tenths >= 20; };
  EXPECT_EQ(stock.count(is_hard, 1), 3);
  EXPECT_EQ(stock.count(is_hard, 3), 0);
  EXPECT_THAT(positions_of(stock.take(is_hard, {}, 3)), ElementsAre(1, 3, 4));
  EXPECT_THAT(stock.take(is_hard, 2, 9), ElementsAre());
  EXPECT_EQ(stock.size(), 3);
  EXPECT_THAT(positions_of(stock.take([](const Traits&) { return true; }, {}, 9)), ElementsAre(2, 5, 6));
  EXPECT_THAT(stock.take(is_hard, {}, 9), ElementsAre());
}

TEST(SourceStock, AsksOnceAboutPuzzlesThatAreAlike) {
  int questions = 0;
  SourceStock stock = stock_of(std::vector(50, std::pair(10, 0)));
  stock.take([&](const Traits&) { return ++questions < 0; }, {}, 1);
  EXPECT_EQ(questions, 1);
}

}  // namespace
}  // namespace gridpress::app
