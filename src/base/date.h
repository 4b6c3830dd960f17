#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace gridpress {

/// A day of the Gregorian calendar.
using Date = std::chrono::year_month_day;

/// "2027-01-31"
std::string iso_date(Date date);
/// Nothing unless the text is just that, and the day exists.
std::optional<Date> parse_iso_date(std::string_view text);

/// From 0 for Monday.
int weekday_of(Date date);

}  // namespace gridpress
