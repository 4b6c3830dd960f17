#include "book/calendar.h"

#include <algorithm>

namespace gridpress::book {

using std::chrono::days;
using std::chrono::sys_days;

Date Calendar::day(int index) const {
  if (every != Every::Weekday) return sys_days(from) + days(every == Every::Week ? 7 * index : index);
  const int since_monday = std::min(weekday_of(from), 5) + index;
  return sys_days(from) + days(since_monday / 5 * 7 + since_monday % 5 - weekday_of(from));
}

int Calendar::count_until(Date last) const {
  int count = 0;
  while (day(count) <= last) ++count;
  return count;
}

std::vector<logic::Level> Calendar::levels_from(int first, int count) const {
  std::vector<logic::Level> result;
  for (int index = first; index < first + count && !levels.empty(); ++index)
    result.push_back(levels.at(weekday_of(day(index))));
  return result;
}

std::optional<std::chrono::months> Calendar::whole_months() const {
  if (!to) return std::nullopt;
  const Date after = sys_days(*to) + days(1);
  if (unsigned{from.day()} != 1 || unsigned{after.day()} != 1) return std::nullopt;
  return after.year() / after.month() - from.year() / from.month();
}

}  // namespace gridpress::book
