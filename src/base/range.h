#pragma once

#include <algorithm>

namespace gridpress {

/// From `low` to `high`, both included.
template <class T>
struct Range {
  T low{};
  T high{};

  constexpr bool empty() const { return high < low; }
  constexpr bool contains(const T& value) const { return low <= value && value <= high; }
  constexpr bool operator==(const Range&) const = default;
};

/// What two ranges share, which may be empty.
template <class T>
constexpr Range<T> overlap(const Range<T>& a, const Range<T>& b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}

}  // namespace gridpress
