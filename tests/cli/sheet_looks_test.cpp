#include <algorithm>

#include "cli/class_set.h"
#include "cli/page_reading.h"
#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using SheetLooks = PrintRun;

TEST_F(SheetLooks, InstructionsReplaceTheRuleAndFieldsChooseTheLines) {
  build(
      "--template worksheet --size 4 --count 1 --instructions 'Use a **pencil**.' --fields date --pupils "
      "Sam,Ola");
  EXPECT_THAT(pdf("b").text(2),
              AllOf(HasSubstr("Use a **pencil**."), HasSubstr("Date"), HasSubstr("Ola"),
                    Not(HasSubstr("Fill the")), Not(HasSubstr("Name")), Not(HasSubstr("Class"))));
  build("--template worksheet --size 4 --count 1 --instructions none --fields none");
  EXPECT_THAT(pdf("b").text(), Not(::testing::ContainsRegex("Fill|none|Name|Date")));
  EXPECT_THAT(build("--count 1 --instructions Go"), HasSubstr("only sheets and slides"));
}

TEST_F(SheetLooks, CutLinesRunBetweenTheCards) {
  build("--template worksheet --size 4 --count 4 --layout 4 --cut-lines");
  const GreyPage page = pdf("b").render(1, 144);
  const std::vector<PdfBox> grids = frames_on(page);
  ASSERT_EQ(grids.size(), 4U);
  const double middle = pdf("b").size(1).middle_x();
  int dashes = 0;
  const auto is_dark = [&](int y) {
    return std::min(page.at(middle - 0.25, y), page.at(middle + 0.25, y)) < 160;
  };
  for (auto y = static_cast<int>(grids.front().top); y < grids.back().bottom; ++y)
    dashes += is_dark(y) && !is_dark(y + 1);
  EXPECT_GT(dashes, 50);
  for (const PdfBox& grid : grids) EXPECT_TRUE(grid.right < middle - 8 || grid.left > middle + 8);
  EXPECT_THAT(pdf("b").source(), HasSubstr("/Duplex /Simplex"));
}

TEST_F(SheetLooks, ASlideHasALabelledGridAndThenItsAnswerInTheSamePlace) {
  build("--template slides --size 6 --count 2");
  const Pdf slides = pdf("b");
  ASSERT_EQ(slides.page_count(), 4);
  EXPECT_NEAR(slides.size(1).width() / slides.size(1).height(), 16.0 / 9, 0.001);
  const PdfBox grid = frames_on(slides.render(3)).at(0);
  EXPECT_GT(grid.height(), 0.8 * slides.size(3).height());
  EXPECT_EQ(cells_in(slides, 3, grid, 6), listed("puzzle").at(1));
  EXPECT_EQ(cells_in(slides, 4, grid, 6), listed("solution").at(1));
  EXPECT_EQ(text_within(slides, 3, {grid.left, 0, grid.right, grid.top}), "123456");
  EXPECT_EQ(text_within(slides, 3, {grid.left - 30, grid.top, grid.left, grid.bottom}), "123456");
  build("--template slides --size 6 --count 2 --solutions back");
  EXPECT_EQ(cells_in(pdf("b"), 4, grid, 6), listed("solution").at(1));
}

TEST_F(SheetLooks, EachSetOfPicturesHasNineWithNames) {
  for (const auto& [set, last] :
       {std::pair{"animals", "snake"}, {"food", "cupcake"}, {"vehicles", "balloon"}}) {
    build(std::string("--template worksheet --count 1 --symbols ") + set);
    EXPECT_THAT(pdf("b").text(), HasSubstr(last));
  }
}

TEST_F(SheetLooks, AChildsPageShowsNoFileNames) {
  const auto book_with = [&](const std::vector<std::string>& stems) {
    std::string names;
    int side = 8;
    for (const std::string& stem : stems) {
      scratch_.write("a.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='20' height='20'><rect width='" +
                                  std::to_string(side++) + "' height='9'/></svg>");
      scratch_.run("rsvg-convert a.svg -o '" + stem + ".png'");
      names += (names.empty() ? "" : ",") + stem + ".png";
    }
    build("--template kids --size 4 --count 1 --hints --play --symbols '" + names + "'");
    return pdf("b").text() + scratch_.read("b.html");
  };
  EXPECT_THAT(book_with({"IMG 0042", "IMG_0043", "unnamed", "Screenshot"}),
              AllOf(HasSubstr("“picture "), Not(::testing::ContainsRegex("IMG.004|unnamed|Screenshot"))));
  EXPECT_THAT(book_with({"unnamed", "pony", "kite", "drum"}), Not(HasSubstr("unnamed")));
  EXPECT_THAT(book_with({"Pony", "teddy bear", "kite", "drum"}), HasSubstr("teddy bear"));
}

TEST_F(SheetLooks, TurkishWordsKeepTheirDots) {
  build("--size 4 --count 2 --language tr --words Kedi,İLIK --difficulty easy");
  EXPECT_THAT(listed("word"), ::testing::ElementsAre("KEDİ", "İLIK"));
}

}  // namespace
}  // namespace gridpress::testing
