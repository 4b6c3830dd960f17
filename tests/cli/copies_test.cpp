#include <algorithm>

#include "cli/class_set.h"
#include "cli/page_reading.h"
#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using Copies = PrintRun;

/// The words of each page, as a reader turns them after folding so many sides as one stack.
std::vector<std::string> folded(const Pdf& pdf, int first_side, int sides, bool opens_leftwards = false) {
  const PdfBox paper = pdf.size(1);
  const auto half = [&](int side, bool is_right) {
    const double left = is_right != opens_leftwards ? paper.middle_x() : 0;
    return text_within(pdf, first_side + side, {left, 0, left + paper.middle_x(), paper.bottom});
  };
  std::vector<std::string> pages;
  for (int side = 0; side < sides; ++side) pages.push_back(half(side, side % 2 == 0));
  for (int side = sides - 1; side >= 0; --side) pages.push_back(half(side, side % 2 == 1));
  return pages;
}

TEST_F(Copies, EachPupilFoldsABookletOfTheirOwn) {
  scratch_.write("c.csv", "name,level\nSam,easy\nOla,hard\nLou,medium\n");
  build("--template kids --paper a5 --booklet --size 6 --count 4 --layout 1 --front title --pupils c.csv");
  const Pdf sheets = pdf("b");
  ASSERT_EQ(sheets.page_count(), 12);
  const std::vector<std::string> names{"Sam", "Ola", "Lou"};
  const std::vector<std::string> ids = listed("id");
  for (int pupil = 0; pupil < 3; ++pupil) {
    const std::vector<std::string> pages = folded(sheets, 4 * pupil + 1, 4);
    EXPECT_THAT(pages[0], AllOf(HasSubstr(names[pupil]), HasSubstr("4puzzles")));
    for (int puzzle = 0; puzzle < 4; ++puzzle)
      EXPECT_THAT(pages[puzzle + 1], AllOf(HasSubstr(ids[4 * pupil + puzzle]), HasSubstr("Solutiononpage6")));
    EXPECT_THAT(pages[5], HasSubstr("Solutions·" + names[pupil]));
    EXPECT_EQ(pages[6] + pages[7], "");
    for (const std::string& page : pages) {
      for (const std::string& other : {names[(pupil + 1) % 3], names[(pupil + 2) % 3]})
        EXPECT_THAT(page, Not(HasSubstr(other)));
      EXPECT_THAT(page, Not(::testing::ContainsRegex("Easy|Medium|Hard")));
    }
  }
}

TEST_F(Copies, AnArabicPupilsBookletFoldsOnItsRight) {
  scratch_.write("c.csv", "name,language\nSam,\nLeila,ar\n");
  build("--template worksheet --paper a5 --booklet --size 4 --count 4 --layout 1 --pupils c.csv");
  const std::vector<std::string> ids = listed("id");
  for (const int pupil : {0, 1}) {
    const std::vector<std::string> pages = folded(pdf("b"), 2 * pupil + 1, 2, pupil == 1);
    for (int page = 0; page < 4; ++page) EXPECT_THAT(pages[page], HasSubstr(ids[4 * pupil + page]));
  }
}

TEST_F(Copies, LargePrintStartsEachPupilOnPaperOfTheirOwn) {
  build("--template large-print --size 6 --count 1 --front title --pupils Sam,Ola --printer download");
  const Pdf pages = pdf("b");
  ASSERT_EQ(pages.page_count(), 8);
  for (const int page : {5, 6, 7})
    EXPECT_THAT(pages.text(page), AllOf(HasSubstr("Ola"), Not(HasSubstr("Sam"))));
  EXPECT_THAT(listed<int>("page"), ::testing::ElementsAre(2, 6));
  EXPECT_THAT(listed<int>("solution_page"), ::testing::ElementsAre(3, 7));
  EXPECT_EQ(pages.links(6).at(0).page, 7);
}

TEST_F(Copies, WeekByWeekEachCopyHasItsOwnAnswers) {
  build(
      "--template large-print --size 6 --count 1 --front none --pupils Sam,Ola --weeks 2 --collate section");
  const std::vector<int> pages = listed<int>("page");
  const std::vector<int> answers = listed<int>("solution_page");
  for (int copy = 0; copy < 4; ++copy) {
    EXPECT_THAT(pdf("b").text(answers.at(copy)), Not(HasSubstr(copy % 2 == 0 ? "Ola" : "Sam")));
    EXPECT_LT(answers.at(copy), copy < 3 ? pages.at(copy + 1) : 100);
  }
  build("--template worksheet --paper a5 --booklet --size 6 --count 1 --pupils Sam,Ola --solutions back");
  EXPECT_THAT(pdf("b").text(), Not(HasSubstr("All sheets")));
}

TEST_F(Copies, AWeeksCopyNamesItsWeekAndALonePuzzleFillsThePage) {
  build(
      "--template large-print --size 4 --count 1 --front title --pupils Sam,Ola --weeks 2 --collate section");
  const Pdf pages = pdf("b");
  EXPECT_THAT(pages.text(1), HasSubstr("Sam · Week 1"));
  EXPECT_THAT(pages.text(pages.page_count() / 2 + 1), HasSubstr("Sam · Week 2"));
  const PdfBox grid = frames_on(pages.render(listed<int>("page").front(), 72)).at(0);
  EXPECT_GT(grid.width(), pages.size(1).middle_x());
}

TEST_F(Copies, SlidesStaySlides) {
  const std::string slides = "--template slides --size 4 --count 1 --pupils Sam,Ola --instructions Hush";
  EXPECT_THAT(build(slides + " --fields name"), HasSubstr("`fields` has no effect"));
  EXPECT_THAT(pdf("b").text(), AllOf(HasSubstr("Hush"), Not(HasSubstr("Name"))));
}

TEST_F(Copies, NoAnswerIsOnTheOutsideOfABooklet) {
  for (const char* flags :
       {"--count 2 --front title", "--count 2 --front none --solutions next-page",
        "--count 4 --front none --solutions upside-down", "--count 3 --front none --solutions previous"}) {
    build(std::string("--paper a5 --booklet --size 6 --layout 1 ") + flags);
    const std::vector<int> answers = listed<int>("solution_page");
    EXPECT_GT(std::ranges::min(answers), 1) << flags;
    EXPECT_LT(std::ranges::max(answers), 2 * pdf("b").page_count()) << flags;
  }
}

TEST_F(Copies, TilesHaveNothingOnTheirBacks) {
  for (const char* flags : {"--template kids", "--template kids --front title --pupils 2",
                            "--template worksheet --layout 2 --pupils 2",
                            "--template worksheet --layout 1 --solutions next-page"}) {
    build(std::string("--size 6 --count 2 --tiles ") + flags);
    const Pdf pages = pdf("b");
    int found = 0;
    for (int page = 1; page <= pages.page_count(); ++page) {
      if (pages.text(page).find("Pieces for") == std::string::npos) continue;
      ++found;
      EXPECT_EQ(page % 2, 1) << flags;
      EXPECT_TRUE(pages.words(page + 1).empty()) << flags;
    }
    EXPECT_GT(found, 0) << flags;
  }
  build("--template worksheet --size 4 --tiles --pupils 2");
  EXPECT_THAT(pdf("b").source(), HasSubstr("/Duplex /Simplex"));
}

}  // namespace
}  // namespace gridpress::testing
