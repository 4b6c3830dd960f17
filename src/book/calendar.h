#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/date.h"
#include "logic/grading/levels.h"

namespace gridpress::book {

enum class Every : std::uint8_t { Day, Weekday, Week };
constexpr auto names_of(Every) { return std::array{"day", "weekday", "week"}; }

/// The days that get a puzzle. They run on past `to` for the later volumes of a series.
struct Calendar {
  Date from;
  std::optional<Date> to;
  Every every = Every::Day;
  std::vector<logic::Level> levels;  ///< From Monday, as far as there are puzzles; or none.

  /// Counted from 0.
  Date day(int index) const;
  /// The number of days up to and with `last`.
  int count_until(Date last) const;
  /// Those of `count` days from the one with index `first`; none without `levels`.
  std::vector<logic::Level> levels_from(int first, int count) const;
  /// The length of `from` to `to`, if that is a whole number of months.
  std::optional<std::chrono::months> whole_months() const;
};

}  // namespace gridpress::book
