#include <gmock/gmock.h>

#include <string>

#include "draw/marks.h"
#include "layout/printed_book.h"

namespace gridpress::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// With the symbols and labels in its grids.
std::string all_text_on(const draw::Page& page) {
  std::string text;
  draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
    if (mark.text != nullptr) text += mark.text->line.text() + ' ';
  });
  return text;
}

TEST(Marks, EveryKindKeepsToItsMarginsWithItsRulesAndNotes) {
  for (const std::string variant : {"calcudoku", "futoshiki", "greater-than", "odd-even", "consecutive",
                                    "kropki", "thermo+anti-knight"}) {
    const PrintedBook printed(
        "size: 6\ncount: 1\ndifficulty: easy\npaper: a5\npencil_marks: true\nfront: [rules]\n"
        "back: [blank-grids]\nvariant: " +
        variant);
    EXPECT_EQ(first_blemish(printed.laid_out.main), "") << variant;
    EXPECT_GE(smallest_type_in(printed.laid_out.main), 5) << variant;
  }
}

TEST(Marks, TheRulesTellEverySignThatAnyPuzzleHas) {
  for (const std::string keys : {"front: [rules]", "template: worksheet"}) {
    const PrintedBook printed("variant: calcudoku\nsize: 4\ncount: 12\ndifficulty: [beginner, hard]\n" +
                              keys);
    const std::string text =
        all_text_on(printed.page(keys.starts_with("front") ? 1 : printed.laid_out.pages.back().page));
    for (const char* word : {"sum", "minus", "product", "divided", "repeat"})
      EXPECT_THAT(text, HasSubstr(word)) << keys;
  }
}

TEST(Marks, SpacedGridsStandFarApart) {
  const PrintedBook printed("variant: futoshiki\nsize: 5\ncount: 6\nlayout: 6\ntemplate: value\nfront: []");
  const std::vector<draw::Rect> grids = grids_on(printed.page(1));
  ASSERT_EQ(grids.size(), 6U);
  EXPECT_GT(grids[1].x - grids[0].right(), grids[0].width / 5);
}

TEST(Marks, ARuleThatNoGridShowsMustBeTold) {
  const std::string keys = "variant: anti-knight\nsize: 6\ncount: 1\nfront: ";
  EXPECT_TRUE(PrintedBook(keys + "[rules]").diagnostics.all().empty());
  const PrintedBook silent(keys + "[title]");
  ASSERT_EQ(silent.diagnostics.all().size(), 1U);
  EXPECT_THAT(silent.diagnostics.all()[0].cause, HasSubstr("no page tells the rule"));
}

TEST(Marks, ABookWithoutBoxesSpeaksOfNone) {
  const PrintedBook printed(
      "size: 6\ncount: 1\nfront: [rules]\nsections: [{variant: calcudoku}, {variant: futoshiki}]");
  for (const draw::Page& page : printed.laid_out.main.pages)
    EXPECT_THAT(all_text_on(page), Not(HasSubstr("box")));
}

TEST(Marks, CellsTooSmallForDotsAreRefusedWhereClassicOnesPass) {
  const std::string keys = "count: 1\npaper: a6\nlayout: 6\nfront: []\ndifficulty: easy\nvariant: ";
  EXPECT_NO_THROW(PrintedBook(keys + "classic"));
  EXPECT_THROW(PrintedBook(keys + "kropki"), Error);
}

}  // namespace
}  // namespace gridpress::testing
