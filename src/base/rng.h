#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

#include "base/hash.h"

namespace gridpress {

/// SplitMix64 with its own bounded draw and shuffle. The standard distributions differ between
/// libraries, and a seed must give the same book on every machine.
class Rng {
 public:
  explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

  /// An independent stream for a path such as {seed, section, index, attempt}.
  static constexpr Rng stream(std::initializer_list<std::uint64_t> path) {
    std::uint64_t seed = 0;
    for (const std::uint64_t part : path) seed = combine(seed, part);
    return Rng(seed);
  }

  constexpr std::uint64_t next() { return mix(state_ += kGoldenRatio); }

  /// A number from 0 to bound - 1. The bias is under bound / 2^32.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  /// A number from low to high, both included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  template <class Items>
  constexpr void shuffle(Items&& items) {
    for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace gridpress
