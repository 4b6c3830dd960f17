#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <vector>

#include "base/hash.h"

namespace gridpress::draw {

/// Finds values in a table that only it adds to. It is asked for every glyph of a book, and a
/// std::unordered_map would take as long as deflating the pages.
class Numbering {
 public:
  /// Appends the value if it is new. Pointers go by address and all else by its bits, so -0 is not 0.
  template <class T>
  std::uint32_t index_in(std::vector<T>& table, const T& value) {
    if (2 * table.size() >= slots_.size()) {
      slots_.assign(4 * slots_.size(), kFree);
      for (std::uint32_t index = 0; index < table.size(); ++index) slot_for(table, table[index]) = index;
    }
    std::uint32_t& slot = slot_for(table, value);
    if (slot == kFree) {
      table.push_back(value);
      slot = table.size() - 1;
    }
    return slot;
  }

 private:
  static constexpr std::uint32_t kFree = ~0U;

  template <class T>
  static auto words_of(const T& value) {
    return std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value);
  }
  template <class T>
  static auto words_of(const std::shared_ptr<T>& pointer) {
    return words_of(std::bit_cast<std::uintptr_t>(pointer.get()));
  }

  /// The value's own, or else the free one where it belongs.
  template <class T>
  std::uint32_t& slot_for(const std::vector<T>& table, const T& value) {
    const auto words = words_of(value);
    std::uint64_t hash = 0;
    for (const std::uint32_t word : words) hash = (hash + word) * kGoldenRatio;
    for (hash = mix(hash);; ++hash) {
      std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
      if (slot == kFree || words_of(table[slot]) == words) return slot;
    }
  }

  std::vector<std::uint32_t> slots_ = std::vector(16, kFree);  ///< A power of two, and at most half taken.
};

}  // namespace gridpress::draw
