#include "layout/page/dates.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/names.h"
#include "base/utf8.h"

namespace gridpress::layout {
namespace {

std::string with_capital(const text::Catalogue& words, const std::string& text) {
  const std::string first = encode_utf8(decode_utf8(text).substr(0, 1));
  return upper_case_in(words.code(), first) + text.substr(first.size());
}

std::string weekday_word(const text::Catalogue& words, int weekday, bool is_short) {
  return words.text(fmt::format("date.{}.{}", is_short ? "short_weekdays" : "weekdays", weekday + 1));
}

std::string month_word(const text::Catalogue& words, std::chrono::month month, DateForm form) {
  const auto key = [&](const char* list) { return fmt::format("date.{}.{}", list, unsigned{month}); };
  if (form == DateForm::Month && words.has(key("months_alone"))) return words.text(key("months_alone"));
  return words.text(key(form >= DateForm::Short ? "short_months" : "months"));
}

}  // namespace

std::string date_text(const text::Catalogue& words, Date date, DateForm form) {
  const auto day = static_cast<int>(unsigned{date.day()});
  return with_capital(
      words, words.text(fmt::format("date.{}", name_of(form)),
                        {{"weekday", weekday_word(words, weekday_of(date), false)},
                         {"day", day == 1 ? words.text("date.first_day", {{"day", day}}) : words.number(day)},
                         {"month", month_word(words, date.month(), form)},
                         {"year", int{date.year()}}}));
}

std::string weekday_text(const text::Catalogue& words, int weekday, bool is_short) {
  return with_capital(words, weekday_word(words, weekday, is_short));
}

Date widest_date(const text::Catalogue& words, DateForm form, const text::Style& type) {
  std::vector<Date> dates;
  for (int month = 1; month <= 12; ++month) {
    for (int day = 22; day <= 28; ++day) dates.push_back(std::chrono::year(2030) / month / day);
  }
  return std::ranges::max(dates, {},
                          [&](Date date) { return text::shape(date_text(words, date, form), type).width; });
}

}  // namespace gridpress::layout
