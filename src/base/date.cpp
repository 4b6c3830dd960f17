#include "base/date.h"

#include <fmt/format.h>

#include <charconv>

namespace gridpress {

std::string iso_date(Date date) {
  return fmt::format("{:04}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
}

std::optional<Date> parse_iso_date(std::string_view text) {
  if (text.size() != 10) return std::nullopt;
  const auto number = [&](std::size_t start, std::size_t end) {
    int value = 0;
    std::from_chars(text.data() + start, text.data() + end, value);
    return value;
  };
  const Date date = std::chrono::year(number(0, 4)) / number(5, 7) / number(8, 10);
  return date.ok() && iso_date(date) == text ? std::optional(date) : std::nullopt;
}

int weekday_of(Date date) { return static_cast<int>(std::chrono::weekday(date).iso_encoding()) - 1; }

}  // namespace gridpress
