#pragma once

namespace gridpress {

/// From `low` to `high`, both included.
template <class T>
struct Range {
  T low{};
  T high{};

  constexpr bool contains(const T& value) const { return low <= value && value <= high; }
  constexpr bool operator==(const Range&) const = default;
};

}  // namespace gridpress
