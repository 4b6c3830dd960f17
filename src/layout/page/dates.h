#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "base/date.h"
#include "text/catalogue.h"

// Dates in a book's language.
namespace gridpress::layout {

enum class DateForm : std::uint8_t {
  Full,           ///< Friday, January 1, 2027
  Weekday,        ///< Friday, January 1
  Day,            ///< January 1
  Month,          ///< January 2027
  Year,           ///< 2027
  Short,          ///< Jan 1
  ShortWithYear,  ///< Jan 1, 2027
};
constexpr auto names_of(DateForm) {
  return std::array{"full", "weekday", "day", "month", "year", "short", "short_with_year"};
}

/// It starts with a capital, as a caption does.
std::string date_text(const text::Catalogue& words, Date date, DateForm form);
/// From 0 for Monday.
std::string weekday_text(const text::Catalogue& words, int weekday, bool is_short = false);

/// A date that is about as wide as any in that form and type, so that all months can be set alike.
Date widest_date(const text::Catalogue& words, DateForm form, const text::Style& type);

}  // namespace gridpress::layout
