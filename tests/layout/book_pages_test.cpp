#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>

#include "draw/marks.h"
#include "layout/printed_book.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

bool is_blank(const draw::Page& page) { return page.canvas.empty(); }

int page_of_bookmark(const PrintedBook& printed, const std::string& title) {
  const std::vector<draw::Bookmark>& bookmarks = printed.laid_out.main.bookmarks;
  const auto found = std::ranges::find(bookmarks, title, &draw::Bookmark::title);
  return found == bookmarks.end() ? 0 : found->page + 1;
}

TEST(BookPages, TitlesFollowSizeAndLevel) {
  const auto title = [](const std::string& yaml) {
    return PrintedBook("count: 2\n" + yaml).laid_out.main.title;
  };
  EXPECT_EQ(title("size: 6\ndifficulty: easy"), "Easy Sudoku 6×6");
  EXPECT_EQ(title("difficulty: [easy, medium]"), "Sudoku");
  EXPECT_EQ(title("sections: [{size: 4}, {size: 6}]"), "Sudoku Collection");
  EXPECT_EQ(title("size: 4\ntitle: '**{count}** <b>'"), "**{count}** <b>");
}

TEST(BookPages, OpenersDescribeThePuzzlesThatFollow) {
  const PrintedBook printed("size: 6\ncount: 6\ndifficulty: [easy, hard]");
  EXPECT_THAT(lines_on(printed.page(page_of_bookmark(printed, "Easy"))),
              AllOf(HasSubstr("[Part 1]"), HasSubstr("always a cell"), HasSubstr("[3][Puzzles][20][Clues]")));
  EXPECT_THAT(
      lines_on(printed.page(page_of_bookmark(printed, "Hard"))),
      AllOf(Not(HasSubstr("always a cell")), HasSubstr("[3][Puzzles][12][Clues]"), HasSubstr("[Minute")));
}

TEST(BookPages, LevelsByClueCountSaySo) {
  const PrintedBook printed("size: 6\ncount: 2\ndifficulty: easy\ngrading: clues");
  EXPECT_THAT(lines_on(printed.page(1)), HasSubstr("by the number of clues"));
  EXPECT_THAT(lines_on(printed.page(printed.laid_out.pages[0].page)), HasSubstr("[Easy · 20 clues]"));
}

TEST(BookPages, OneSectionGetsAContentsPageOnlyForLinksOrIfAsked) {
  const auto contents_page = [](const std::string& yaml) {
    return page_of_bookmark(PrintedBook("size: 4\ncount: 2\n" + yaml), "Contents");
  };
  EXPECT_EQ(contents_page(""), 0);
  EXPECT_EQ(contents_page("difficulty: [easy, hard]"), 2);
  EXPECT_EQ(contents_page("printer: download"), 2);
  EXPECT_EQ(contents_page("front: [contents]"), 1);
}

TEST(BookPages, ALongContentsRunsOnAndStaysRight) {
  std::string yaml = "size: 4\ncount: 1\npaper: a6\nfront: [contents]\nsections:\n";
  for (int part = 1; part <= 30; ++part) yaml += fmt::format("  - title: Week {}\n", part);
  const PrintedBook printed(yaml);
  ASSERT_GT(page_of_bookmark(printed, "Week 1"), 2);
  std::string contents;
  for (int page = 1; page < page_of_bookmark(printed, "Week 1"); ++page)
    contents += lines_on(printed.page(page));
  for (const std::string title : {"Week 1", "Week 17", "Week 30", "Solutions"}) {
    EXPECT_THAT(contents, HasSubstr(fmt::format("[{}][{}]", title, page_of_bookmark(printed, title))));
  }
}

TEST(BookPages, TheContentsNameWhatASectionPractises) {
  const PrintedBook printed(
      "count: 1\nfront: [contents]\nsections:\n  - require: naked-pair\n  - require: pointing\n    title: "
      "Mine\n");
  EXPECT_THAT(lines_on(printed.page(1)),
              ::testing::AllOf(HasSubstr("Hard · Naked pair]"), HasSubstr("[Mine]")));
}

TEST(BookPages, TheRulesTakeOnePageAndInLargePrintTwo) {
  for (const auto& [design, pages] : {std::pair("paper: a4", 1),
                                      {"paper: a5", 1},
                                      {"orientation: landscape", 1},
                                      {"paper: a5\nsize: 6\nlanguage: nl", 1},
                                      {"paper: a5\nlanguage: fa", 1},
                                      {"paper: 6x9in\nprinter: lulu", 1},
                                      {"template: large-print\npaper: letter", 2}}) {
    const PrintedBook printed(fmt::format("count: 1\nfront: [rules, log]\n{}", design));
    EXPECT_EQ(printed.laid_out.main.bookmarks.at(1).page, pages) << design;
  }
}

TEST(BookPages, ALessonThatCannotHaveItsDiagramIsReported) {
  const std::string lessons = "count: 1\nrequire: xy-wing\nfront: [techniques]\n";
  EXPECT_TRUE(PrintedBook(lessons).diagnostics.all().empty());
  EXPECT_THAT(PrintedBook(lessons + "template: large-print\npaper: a5").diagnostics.all(),
              ::testing::Contains(::testing::Field(&Diagnostic::cause, HasSubstr("has no diagram"))));
}

TEST(BookPages, OwnTextHasHeadingsListsAndBold) {
  const PrintedBook printed(R"(size: 4
count: 1
front:
  - |
    # Welcome
    One line and
    the **next**.

    ## Tips
    - First
    2. Second
    2027. A year
)");
  EXPECT_EQ(lines_on(printed.page(1)),
            "[Welcome][One line and the next.][Tips][•][First][2.][Second 2027. A year][1]");
  EXPECT_EQ(page_of_bookmark(printed, "Welcome"), 1);
}

TEST(BookPages, LongTextLosesNoLine) {
  std::string text;
  for (int word = 0; word < 900; ++word) text += fmt::format("w{}. ", word);
  const PrintedBook printed("size: 4\ncount: 1\npaper: a6\nfront: [{title: Long, text: " + text + "}]");
  ASSERT_GT(printed.laid_out.pages[0].page, 3);
  std::string lines;
  for (const draw::Page& page : printed.laid_out.main.pages) lines += lines_on(page);
  for (int word = 0; word < 900; ++word) ASSERT_THAT(lines, HasSubstr(fmt::format("w{}.", word)));
  EXPECT_EQ(first_blemish(printed.laid_out.main), "");
}

TEST(BookPages, TheCopyrightPageCarriesTheIsbn) {
  const PrintedBook printed(
      "size: 4\ncount: 1\nauthor: gridpress\nisbn: 978-0-306-40615-7\nfront: [copyright]");
  EXPECT_THAT(lines_on(printed.page(1)),
              AllOf(HasSubstr("[© gridpress]"), HasSubstr("[ISBN 978-0-306-40615-7]")));
}

TEST(BookPages, PersianMirrorsPagesButNotGrids) {
  const std::string yaml = "size: 6\ncount: 4\nlayout: 4\nfront: []\nsymbols: digits\n";
  const PrintedBook english(yaml);
  const PrintedBook persian(yaml + "language: fa");
  EXPECT_GT(grids_on(persian.page(1))[0].x, grids_on(persian.page(1))[1].x);
  EXPECT_THAT(lines_on(persian.page(1)), HasSubstr("[جدول ۴]"));

  const auto columns_of_givens = [](const draw::Page& page) {
    const draw::Rect grid = grids_on(page)[0];
    std::vector<int> columns;
    draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
      if (mark.text == nullptr || !mark.text->scattered || !grid.contains(mark.bounds)) return;
      for (const text::Glyph& glyph : mark.text->line.runs[0].glyphs) {
        columns.push_back(static_cast<int>((glyph.x - grid.x) / grid.width * 6));
      }
    });
    return columns;
  };
  EXPECT_EQ(columns_of_givens(english.page(1)).size(), 16U);
  EXPECT_EQ(columns_of_givens(persian.page(1)), columns_of_givens(english.page(1)));
}

TEST(BookPages, BoundBooksStartSectionsOnARecto) {
  const PrintedBook printed(
      "printer: kdp\npaper: 6x9in\nsize: 6\nlayout: 1\ncount: 25\ndifficulty: [easy, medium, hard]");
  for (const std::string title : {"Easy", "Medium", "Hard", "Solutions"}) {
    EXPECT_EQ(page_of_bookmark(printed, title) % 2, 1) << title;
  }
  EXPECT_EQ(printed.page_count() % 2, 0);
  EXPECT_EQ(printed.page_count(), layout::count_pages(printed.book));
  for (int page = 1; page < printed.page_count(); ++page) {
    EXPECT_FALSE(is_blank(printed.page(page)) && is_blank(printed.page(page + 1))) << page;
    EXPECT_EQ(printed.page(page).margins.left, printed.page(page + 1).margins.right);
  }
  EXPECT_GT(printed.page(1).margins.left, printed.page(1).margins.right);
}

TEST(BookPages, TheGutterSuitsTheFinalPageCount) {
  const auto gutter = [](int pages) {
    const PrintedBook printed(fmt::format(
        "printer: lulu\npaper: 6x9in\nsize: 4\nlayout: 1\nfront: []\nsolutions: none\ncount: {}", pages));
    EXPECT_EQ(printed.page_count(), pages);
    return printed.page(1).margins.left / draw::kInch;
  };
  EXPECT_THAT(gutter(150), AllOf(::testing::Ge(0.625), ::testing::Lt(1.0)));
  EXPECT_GE(gutter(152), 1.0);
}

TEST(BookPages, IngramsLastPageIsBlank) {
  for (const int count : {19, 20}) {
    const PrintedBook printed(
        fmt::format("printer: ingram\nspine: 3mm\npaper: 6x9in\nsize: 4\nlayout: 1\nfront: []\nsolutions: "
                    "none\ncount: {}",
                    count));
    EXPECT_EQ(printed.page_count(), count == 19 ? 20 : 22);
    EXPECT_TRUE(is_blank(printed.page(printed.page_count())));
  }
}

TEST(BookPages, SeparateSolutionsPointBothWays) {
  const PrintedBook printed("size: 6\ncount: 30\nlayout: 2\nsolutions: separate");
  const layout::PuzzlePages last = printed.laid_out.pages.back();
  EXPECT_THAT(lines_on(printed.page(last.page)),
              HasSubstr(fmt::format("[Answer key,][page {}]", last.solution_page)));
  EXPECT_THAT(lines_on(printed.laid_out.solutions->pages.at(last.solution_page - 1)),
              ::testing::ContainsRegex(fmt::format("\\[30\\]\\[[^]]* {}\\]", last.page)));
}

}  // namespace
}  // namespace gridpress::testing
