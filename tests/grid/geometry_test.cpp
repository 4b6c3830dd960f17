#include "grid/geometry.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "grid/samples.h"
#include "support/variants.h"

namespace gridpress::testing {
namespace {

using ::testing::ElementsAre;

TEST(DigitSet, ActsAsASetAndIteratesUpwards) {
  DigitSet set = DigitSet::up_to(4) - DigitSet::of(2);
  set.insert(25);
  set.erase(3);
  Digits digits;
  for (const Digit digit : set) digits.push_back(digit);
  EXPECT_THAT(digits, ElementsAre(1, 4, 25));
  EXPECT_EQ(set.size(), 3);
  EXPECT_TRUE((set & DigitSet::up_to(3)).is_single());
  EXPECT_FALSE(DigitSet().is_single());
}

TEST(Digits, SurviveTheirSpelling) {
  EXPECT_THAT(from_line(".19AP"), ElementsAre(kBlank, 1, 9, 10, 25));
  EXPECT_EQ(to_line(from_line(".19AP")), ".19AP");
}

TEST(Geometry, HasFullHousesAndConsistentIndexesForEveryKind) {
  for (const std::string& name : rules::variant_names()) {
    const Variant* variant = rules::variant_named(name);
    for (const int size : variant->sizes) {
      const Geometry& geometry = *plain_geometry({size, Boxes::Tall, variant});
      SCOPED_TRACE(kind_name(geometry.kind()));
      for (HouseId id = 0; id < geometry.houses().size(); ++id) {
        const std::vector<Cell>& cells = geometry.house(id).cells;
        EXPECT_EQ(std::ssize(cells), size);
        EXPECT_TRUE(std::ranges::is_sorted(cells));
        for (const Cell cell : cells) EXPECT_EQ(std::ranges::count(geometry.houses_of(cell), id), 1);
      }
      for (int cell = 0; cell < geometry.cell_count(); ++cell)
        EXPECT_EQ(geometry.cell_at(geometry.position(cell)), cell);
    }
  }
}

TEST(Geometry, TurnsBoxesOnlyWhereTheyAreNotSquare) {
  EXPECT_THAT(plain_geometry({6, Boxes::Wide})->house(0).cells, ElementsAre(0, 1, 2, 6, 7, 8));
  EXPECT_THAT(plain_geometry({6, Boxes::Tall})->house(0).cells, ElementsAre(0, 1, 6, 7, 12, 13));
  EXPECT_EQ(plain_geometry({9, Boxes::Tall}), plain_geometry({9, Boxes::Wide}));
}

TEST(Geometry, CountsDiagonalsWindowsAndCagesAmongPeers) {
  EXPECT_EQ(plain_geometry({9})->peers(40).size(), 20U);
  EXPECT_EQ(plain_geometry({9, Boxes::Wide, testing::kX})->peers(40).size(), 32U);
  EXPECT_EQ(plain_geometry({9, Boxes::Wide, testing::kWindoku})->peers(10).size(), 23U);
  const GeometryPtr killer = testing::killer_geometry({4}, {{6, {6, 2, 1}}});
  EXPECT_THAT(killer->peers(1), ElementsAre(0, 2, 3, 4, 5, 6, 9, 13));
  EXPECT_EQ(gridpress::killer::cage_at(*killer, 6), 0);
  EXPECT_EQ(gridpress::killer::cage_at(*killer, 0), std::nullopt);
}

TEST(Geometry, LaysSamuraiOutAsFiveGridsWithGaps) {
  const Geometry& samurai = *plain_geometry({9, Boxes::Wide, testing::kSamurai});
  EXPECT_EQ(samurai.cell_count(), 369);
  EXPECT_EQ(samurai.span(), 21);
  EXPECT_EQ(samurai.houses().size(), 41U + 45 + 45);
  EXPECT_EQ(samurai.cell_at({0, 9}), std::nullopt);
  EXPECT_EQ(samurai.cell_at({21, 0}), std::nullopt);
  EXPECT_EQ(samurai.cell_name(9), "r1c13");
  EXPECT_EQ(samurai.houses_of(*samurai.cell_at({6, 6})).size(), 5U);
}

TEST(GeometryData, RebuildsItsGeometry) {
  for (const Puzzle& grid : complete_grids()) {
    const GeometryData data = data_of(*grid.geometry);
    EXPECT_EQ(data_of(*geometry_of(data)), data);
    EXPECT_EQ(puzzle_id({geometry_of(data), grid.givens}), puzzle_id(grid));
  }
}

// Ids are printed in books, so these values never change.
TEST(PuzzleId, IsTheSameInEveryRelease) {
  const Digits givens = from_line(
      "1.3..6.5.1.."
      "............"
      "......6....2");
  EXPECT_EQ(puzzle_id({plain_geometry({6}), givens}), "E6GG-XSB5");
  EXPECT_EQ(puzzle_id({plain_geometry({6, Boxes::Tall}), givens}), "MMAH-1Z56");
  EXPECT_EQ(puzzle_id({plain_geometry({6, Boxes::Wide, testing::kX}), givens}), "0NN1-89WB");
  EXPECT_EQ(puzzle_id({formats::checked_geometry({{6, Boxes::Wide, testing::kJigsaw}, kSixRegions, {}}, {}),
                       givens}),
            "RZ3W-YGX9");
  EXPECT_EQ(puzzle_id({testing::killer_geometry({6}, {{3, {0, 1}}, {7, {2, 3}}}), givens}), "2VHF-CHGR");
}

TEST(NaiveSolver, CountsWhatIsKnown) {
  EXPECT_EQ(naive_solutions({.line = std::string(16, '.'), .size = 4}, 1000).size(), 288U);
  EXPECT_EQ(naive_solutions({.line = std::string(16, '.'), .size = 4, .variant = "x"}, 1000).size(), 48U);
  EXPECT_EQ(naive_solutions({.line = std::string(16, '.'), .size = 4, .cages = {{3, {0, 1}}}}, 1000).size(),
            48U);
  EXPECT_THAT(naive_solutions({.line = "11" + std::string(14, '.'), .size = 4}), ::testing::IsEmpty());
  EXPECT_THROW(naive_solutions({.line = "1"}), std::invalid_argument);
}

}  // namespace
}  // namespace gridpress::testing
