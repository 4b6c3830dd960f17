#include <string>

#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

using Dates = PrintRun;

TEST_F(Dates, MonthsAreTheSectionsAndWeekdaysHaveTheirLevels) {
  scratch_.write("b.yaml", R"(
dates:
  from: 2027-01-28
  to: 2027-02-03
  every: weekday
  levels: [beginner, easy, medium, hard, expert]
)");
  EXPECT_EQ(build("b.yaml"), "");
  EXPECT_THAT(listed("date"),
              ElementsAre("2027-01-28", "2027-01-29", "2027-02-01", "2027-02-02", "2027-02-03"));
  EXPECT_THAT(listed("difficulty"), ElementsAre("hard", "expert", "beginner", "easy", "medium"));
  EXPECT_THAT(listed<int>("section"), ElementsAre(1, 1, 2, 2, 2));
}

TEST_F(Dates, ALaterEndLeavesEachDayItsPuzzle) {
  const std::string keys =
      "--dates-from 2027-01-01 --dates-levels easy,easy,medium,medium,hard,hard,easy --dates-to ";
  build(keys + "2027-01-10");
  const std::vector<std::string> first = listed("id");
  build(keys + "2027-02-10");
  std::vector<std::string> longer = listed("id");
  longer.resize(10);
  EXPECT_EQ(longer, first);
}

TEST_F(Dates, AnotherStartGetsOtherPuzzles) {
  build("--size 6 --count 2 --dates-from 2027-01-01");
  const std::vector<std::string> first = listed("id");
  build("--size 6 --count 2 --dates-from 2028-01-01");
  EXPECT_NE(listed("id"), first);
}

TEST_F(Dates, SomeDaysOfAListKeepTheirPuzzlesAndOthersAreWarnedOf) {
  build("--size 6 --dates-from 2027-01-04 --count 4 && mv b.puzzles.jsonl all.puzzles.jsonl");
  const std::vector<std::string> all = listed("id", "all");
  EXPECT_EQ(build("--source all.puzzles.jsonl --dates-from 2027-01-06 --dates-to 2027-01-07"), "");
  EXPECT_THAT(listed("id"), ElementsAre(all[2], all[3]));
  EXPECT_THAT(build("--source all.puzzles.jsonl --dates-from 2028-01-01 --count 4"),
              ::testing::HasSubstr("was that of 2027-01-04, and `dates` moves it to 2028-01-01"));
}

TEST_F(Dates, AReprintKeepsThem) {
  build("--size 6 --dates-from 2027-01-31 --dates-every week --count 2");
  scratch_.run("gridpress build --source b.puzzles.jsonl --paper a5 -o again.pdf");
  EXPECT_THAT(listed("date", "again"), ElementsAre("2027-01-31", "2027-02-07"));
}

TEST_F(Dates, TheNextVolumeHasTheNextMonths) {
  build("--size 4 --dates-from 2028-01-01 --dates-to 2028-01-31 --volumes 3");
  EXPECT_EQ(listed("date", "b-2").back(), "2028-02-29");
  EXPECT_EQ(listed("date", "b-3").front(), "2028-03-01");
  EXPECT_EQ(listed("date", "b-3").back(), "2028-03-31");
}

TEST_F(Dates, AreReadInAnyFormThatCannotBeMistaken) {
  for (const std::string day :
       {"2027-04-13", "2027/4/13", "13.04.2027", "4/13/2027", "۲۰۲۷/۰۴/۱۳", "2027-04-13T00:00:00.000Z"}) {
    build("--size 4 --count 1 --dates-from " + day);
    EXPECT_THAT(listed("date"), ElementsAre("2027-04-13")) << day;
  }
}

TEST_F(Dates, WhatCannotBeIsNamed) {
  expect_refusal("--dates-from 2027-02-29", 2, "there is no 2027-02-29: that month has 28 days");
  expect_refusal("--dates-from 2027-13-01", 2, "a year has no month 13");
  expect_refusal("--dates-from 03/04/2027", 2, "is ambiguous");
  expect_refusal("--dates-from 03/04/27", 2, "is not a date");
  expect_refusal("--dates-from 1405-10-11", 2, "use the Gregorian calendar");
  expect_refusal("--dates-to 2027-01-01", 2, "the dates have no first day");
  const std::string from = "--dates-from 2027-03-06 ";
  expect_refusal(from + "--dates-to 2027-03-05", 2, "which is before `from`");
  expect_refusal(from + "--dates-to 2027-03-07 --dates-every weekday", 2, "these dates hold no weekday");
  expect_refusal(from + "--dates-to 2027-03-10 --count 9", 2, "`count` asks for 9 puzzles, but the dates");
  expect_refusal(from + "--dates-levels easy,hard", 2, "give one for each day from Monday to Sunday");
}

TEST_F(Dates, AProblemInAFileHasItsLine) {
  scratch_.write("b.yaml", "dates:\n  from: 2027-01-01\n  to: 2027-04-31\n");
  EXPECT_THAT(attempt("b.yaml").err, HasSubstr("b.yaml:3:"));
}

}  // namespace
}  // namespace gridpress::testing
