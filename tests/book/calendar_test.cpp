#include "book/calendar.h"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace gridpress::book {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;

std::vector<std::string> first_days(const Calendar& calendar, int count) {
  std::vector<std::string> days;
  days.reserve(count);
  for (int index = 0; index < count; ++index) days.push_back(iso_date(calendar.day(index)));
  return days;
}

TEST(Calendar, StepsByDayOrWeekOverALeapDay) {
  EXPECT_THAT(first_days({2028y / 2 / 28}, 3), ElementsAre("2028-02-28", "2028-02-29", "2028-03-01"));
  EXPECT_THAT(first_days({.from = 2028y / 2 / 22, .every = Every::Week}, 3),
              ElementsAre("2028-02-22", "2028-02-29", "2028-03-07"));
}

TEST(Calendar, WeekdaysPassOverTheWeekend) {
  EXPECT_THAT(first_days({.from = 2027y / 1 / 1, .every = Every::Weekday}, 3),
              ElementsAre("2027-01-01", "2027-01-04", "2027-01-05"));
  for (const Date weekend : {2027y / 1 / 2, 2027y / 1 / 3})
    EXPECT_THAT(first_days({.from = weekend, .every = Every::Weekday}, 1), ElementsAre("2027-01-04"));
}

TEST(Calendar, CountsTheLastDayIn) {
  EXPECT_EQ(Calendar{2028y / 1 / 1}.count_until(2028y / 12 / 31), 366);
  EXPECT_EQ((Calendar{.from = 2027y / 1 / 1, .every = Every::Weekday}.count_until(2027y / 12 / 31)), 261);
  EXPECT_EQ((Calendar{.from = 2027y / 1 / 1, .every = Every::Week}.count_until(2027y / 12 / 31)), 53);
}

}  // namespace
}  // namespace gridpress::book
