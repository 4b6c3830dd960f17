#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>

namespace gridpress {

/// 1 to the puzzle's size.
using Digit = std::uint8_t;
inline constexpr Digit kBlank = 0;
inline constexpr int kMaxSize = 25;

/// A digit or kBlank for each cell.
using Digits = std::vector<Digit>;

/// A set of digits: bit 0 stands for digit 1. Iterates in rising order.
class DigitSet {
 public:
  constexpr DigitSet() = default;
  static constexpr DigitSet from_bits(std::uint32_t bits) { return DigitSet(bits); }
  static constexpr DigitSet of(Digit digit) { return DigitSet(1U << (digit - 1)); }
  static constexpr DigitSet up_to(int size) { return DigitSet((1U << size) - 1); }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool is_single() const { return bits_ != 0 && (bits_ & (bits_ - 1)) == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Digit digit) const { return (bits_ >> (digit - 1) & 1) != 0; }
  constexpr Digit lowest() const { return static_cast<Digit>(std::countr_zero(bits_) + 1); }

  constexpr void insert(Digit digit) { *this |= of(digit); }
  constexpr void erase(Digit digit) { *this -= of(digit); }

  constexpr DigitSet operator|(DigitSet other) const { return DigitSet(bits_ | other.bits_); }
  constexpr DigitSet operator&(DigitSet other) const { return DigitSet(bits_ & other.bits_); }
  constexpr DigitSet operator-(DigitSet other) const { return DigitSet(bits_ & ~other.bits_); }
  constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
  constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
  constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
  constexpr bool operator==(const DigitSet&) const = default;

  struct Iterator {
    std::uint32_t rest;
    constexpr Digit operator*() const { return DigitSet(rest).lowest(); }
    constexpr void operator++() { rest &= rest - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  constexpr Iterator begin() const { return {bits_}; }
  constexpr Iterator end() const { return {0}; }

 private:
  explicit constexpr DigitSet(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

/// A digit as records spell it: `.` for a blank, `1` to `9`, then `A` to `P`.
constexpr char digit_char(Digit digit) { return ".123456789ABCDEFGHIJKLMNOP"[digit]; }

inline std::string to_line(const Digits& digits) {
  std::string line(digits.size(), '.');
  std::ranges::transform(digits, line.begin(), digit_char);
  return line;
}

}  // namespace gridpress
