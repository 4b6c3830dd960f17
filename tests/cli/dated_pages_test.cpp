#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <string>

#include "cli/page_reading.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::StartsWith;

/// A record's date as `date` writes it.
std::string written_date(const BuiltBook& built, const nlohmann::json& record, const std::string& format) {
  return built.scratch
      .run(fmt::format("printf %s \"$(LC_ALL=C date -d {} '+{}')\"", record.at("date").get<std::string>(),
                       format))
      .out;
}

TEST(DatedPages, PuzzlesAnswersAndHintsGoByTheirDates) {
  const BuiltBook built(
      "--size 6 --layout 1 --dates-from 2028-02-27 --dates-to 2028-03-02 --hints --printer download");
  const Pdf pdf = built.pdf();
  ASSERT_EQ(built.records.size(), 5U);
  const int hints = built.records.back().at("page").get<int>() + 1;
  for (const nlohmann::json& record : built.records) {
    const std::string label = written_date(built, record, "%b %-d");
    EXPECT_THAT(caption_of(pdf, record.at("page"), record.at("puzzle")),
                StartsWith(written_date(built, record, "%A, %B %-d, %Y ")));
    EXPECT_THAT(caption_of(pdf, record.at("solution_page"), record.at("solution")), StartsWith(label + ' '));
    EXPECT_THAT(pdf.text(hints), HasSubstr(label));
  }
  // Months of so few puzzles have no opener.
  EXPECT_THAT(pdf.bookmarks(), AllOf(Contains(PdfBookmark{"February 2028", built.records[0].at("page"), 0}),
                                     Contains(PdfBookmark{"March 2028", built.records[3].at("page"), 0})));
  EXPECT_THAT(pdf.text(2), AllOf(HasSubstr("February 2028"), HasSubstr("March 2028")));
}

TEST(DatedPages, EachLanguageWritesItsOwn) {
  const std::map<std::string, std::string> dates{
      {"de", "Montag, 1. März 2027"}, {"en", "Monday, March 1, 2027"}, {"es", "Lunes, 1 de marzo de 2027"},
      {"fr", "Lundi 1er mars 2027"},  {"ko", "2027년 3월 1일 월요일"}, {"nl", "Maandag 1 maart 2027"}};
  const std::string flags = "--template handout --size 4 --dates-from 2027-03-01 --language ";
  for (const auto& [language, date] : dates)
    EXPECT_THAT(BuiltBook(flags + language).pdf().text(), HasSubstr(date));
  EXPECT_THAT(BuiltBook(flags + "fa").pdf().text(),
              AllOf(HasSubstr("دوشنبه"), HasSubstr("مارس"), HasSubstr("۲۰۲۷"), HasSubstr("میلادی")));
}

TEST(DatedPages, AnswersHaveTheYearWhereADayComesTwice) {
  const BuiltBook built("--size 4 --dates-from 2027-01-01 --dates-every week --count 54 --front none");
  const nlohmann::json& last = built.records.back();
  EXPECT_THAT(caption_of(built.pdf(), last.at("solution_page"), last.at("solution")),
              StartsWith("Jan 7, 2028 "));
}

TEST(DatedPages, WorksheetsAndTheirKeyHaveThem) {
  const BuiltBook built(
      "--template worksheet --size 6 --pupils 2 --count 2 --dates-from 2027-01-29 --dates-every weekday");
  const Pdf sheets = built.pdf();
  const Pdf key = built.pdf("out.solutions.pdf");
  ASSERT_EQ(built.records.size(), 4U);
  for (const nlohmann::json& record : built.records) {
    EXPECT_THAT(caption_of(sheets, record.at("page"), record.at("puzzle")),
                StartsWith(written_date(built, record, "%A, %B %-d")));
    EXPECT_THAT(caption_of(key, record.at("solution_page"), record.at("solution")),
                HasSubstr(written_date(built, record, "%b %-d ")));
  }
}

TEST(DatedPages, TheDailyTemplateBindsALeapYearInAtMost480Pages) {
  const BuiltBook built("--template daily --printer kdp --dates-from 2028-01-01 --difficulty easy");
  EXPECT_EQ(built.outcome.err, "");
  const Pdf pdf = built.pdf();
  EXPECT_LE(pdf.page_count(), 480);
  EXPECT_NEAR(pdf.size(1).width(), 6 * 72, 0.01);
  EXPECT_NEAR(pdf.size(1).height(), 9 * 72, 0.01);
  ASSERT_EQ(built.records.size(), 366U);
  for (const int day : {0, 59, 365}) {
    const nlohmann::json& record = built.records[day];
    EXPECT_THAT(
        pdf.text(record.at("page")),
        AllOf(HasSubstr(written_date(built, record, "%A")), HasSubstr(written_date(built, record, "%B %-d")),
              HasSubstr(fmt::format("Solution on page {}", record.at("solution_page").get<int>()))));
    EXPECT_THAT(caption_of(pdf, record.at("solution_page"), record.at("solution")),
                StartsWith(written_date(built, record, "%b %-d ")));
  }
}

TEST(DatedPages, AYearEndsOnTheDayBeforeItBegan) {
  const std::string flags = "--template daily --size 4 --dates-from 2027-03-01 --dates-every week";
  EXPECT_EQ(BuiltBook(flags).records.back().at("date"), "2028-02-28");
  EXPECT_EQ(BuiltBook(flags + " --dates-to 2027-03-31").records.size(), 5U);
  EXPECT_THAT(Scratch().run("gridpress build --count year --dates-to 2027-03-31 " + flags).err,
              HasSubstr("`count` asks for 53 puzzles"));
}

}  // namespace
}  // namespace gridpress::testing
