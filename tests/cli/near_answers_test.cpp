#include <fmt/format.h>
#include <gmock/gmock.h>

#include <string>

#include "cli/page_reading.h"

// Answers on the next page, upside down or with the next puzzle, read back from the PDF.
namespace gridpress::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Each puzzle and its answer are on the pages that the list names, that far apart, and under their number.
void expect_answers(const BuiltBook& built, int pages_later, bool upside_down = false) {
  const Pdf pdf = built.pdf();
  EXPECT_EQ(pdf.complaints(), "");
  ASSERT_EQ(built.scratch.run("qpdf --rotate=180 --flatten-rotation out.pdf turned.pdf").status, 0);
  const Pdf answers = built.pdf(upside_down ? "turned.pdf" : "out.pdf");
  ASSERT_FALSE(built.records.empty());
  for (const nlohmann::json& record : built.records) {
    const std::string number = fmt::format("{} ", record.at("number").get<int>());
    SCOPED_TRACE(number);
    const int page = record.at("page");
    EXPECT_EQ(record.at("solution_page"), page + pages_later);
    EXPECT_THAT(caption_of(pdf, page, record.at("puzzle")), HasSubstr(number));
    EXPECT_THAT(caption_of(answers, page + pages_later, record.at("solution")), HasSubstr(number));
  }
}

/// None is left alone on a page, where its title would name it instead of a caption.
std::string run_of(const std::string& solutions, int layout) {
  return fmt::format("--front none --size 6 --first-number 101 --solutions {} --layout {} --count {}",
                     solutions, layout, layout + 2);
}

TEST(NearAnswers, OnTheNextPage) {
  for (const int layout : {2, 4, 6}) expect_answers(BuiltBook(run_of("next-page", layout)), 1);
}

TEST(NearAnswers, UpsideDownOnTheSamePage) {
  for (const int layout : {1, 4, 6}) expect_answers(BuiltBook(run_of("upside-down", layout)), 0, true);
}

TEST(NearAnswers, WithTheNextPuzzlesAndThenOnAClosingPage) {
  for (const int layout : {2, 4, 6}) {
    const BuiltBook built(run_of("previous", layout));
    expect_answers(built, 1);
    const Pdf pdf = built.pdf();
    EXPECT_EQ(pdf.page_count(), 3);
    EXPECT_EQ(std::ssize(frames_on(pdf.render(1, 100))), layout);
  }
}

TEST(NearAnswers, FollowIntoASectionOfAnotherSize) {
  expect_answers(BuiltBook("--template value --front none --solutions previous",
                           "sections: [{size: 4, count: 4, layout: 4}, {size: 9, count: 1, layout: 1}, "
                           "{size: 6, count: 2, layout: 2}]"),
                 1);
}

TEST(NearAnswers, InABoundBookTheNextPageIsTheBackOfThePuzzle) {
  for (const std::string flags : {"--printer kdp --paper 6x9in", "--booklet --paper a5"}) {
    const BuiltBook built("--size 6 --count 14 --layout 1 --difficulty easy,hard --solutions next-page " +
                          flags);
    ASSERT_EQ(built.records.size(), 14U);
    for (const nlohmann::json& record : built.records) {
      EXPECT_EQ(record.at("page").get<int>() % 2, 1) << flags;
      EXPECT_EQ(record.at("solution_page"), record.at("page").get<int>() + 1) << flags;
    }
  }
}

TEST(NearAnswers, EachPupilGetsOnlyTheirOwn) {
  const BuiltBook built(
      "--template handout --pupils 2 --size 6 --count 2 --first-number 7 --solutions previous");
  const Pdf pdf = built.pdf();
  ASSERT_EQ(pdf.page_count(), 6);
  for (const int pupil : {0, 1}) {
    const int page = 3 * pupil + 1;
    EXPECT_EQ(frames_on(pdf.render(page, 100)).size(), 1U);
    EXPECT_THAT(caption_of(pdf, page, built.records.at(2 * pupil).at("puzzle")), HasSubstr("Puzzle 7 "));
    EXPECT_EQ(caption_of(pdf, page + 1, built.records.at(2 * pupil).at("solution")), "Solution 7 ");
    EXPECT_EQ(caption_of(pdf, page + 2, built.records.at(2 * pupil + 1).at("solution")), "");
    EXPECT_THAT(pdf.text(page + 2), HasSubstr("Puzzle 8"));
  }
}

TEST(NearAnswers, AMonthsFileStartsWithTheLastAnswerOfTheMonthBefore) {
  const BuiltBook built(
      "--template handout --size 6 --dates-from 2027-01-22 --dates-every week --count 3 "
      "--solutions previous --split section");
  EXPECT_EQ(built.pdf("out/01-January 2027.pdf").page_count(), 2);
  const Pdf february = built.pdf("out/02-February 2027.pdf");
  ASSERT_EQ(february.page_count(), 2);
  EXPECT_EQ(caption_of(february, 1, built.records.at(1).at("solution")), "Solution for Jan 29 ");
  EXPECT_EQ(caption_of(february, 2, built.records.at(2).at("solution")), "");
}

TEST(NearAnswers, SinglePagesReferToNoOtherPage) {
  const BuiltBook built("--front none --size 6 --count 2 --layout 1 --solutions previous --split page");
  const std::string text = built.pdf("out/page-01.pdf").text();
  EXPECT_THAT(text, HasSubstr("Solution next time"));
  EXPECT_THAT(text, Not(HasSubstr("page")));
}

TEST(NearAnswers, ALayoutForThemIsSaidToHaveNoEffect) {
  EXPECT_THAT(BuiltBook("--size 4 --count 1 --solutions next-page --solutions-layout 6").outcome.err,
              HasSubstr("`solutions_layout` has no effect"));
}

}  // namespace
}  // namespace gridpress::testing
