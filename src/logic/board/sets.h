#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "grid/geometry.h"

namespace gridpress::logic {

/// Some cells of one house: bit i stands for `house.cells[i]`.
using Slots = std::uint32_t;
using FourSlots [[gnu::vector_size(16)]] = Slots;

constexpr bool has_one_bit(std::uint32_t bits) { return bits != 0 && (bits & (bits - 1)) == 0; }
constexpr bool has_two_bits(std::uint32_t bits) { return has_one_bit(bits & (bits - 1)); }

/// Without the library call that std::popcount costs in a build for any x86-64.
constexpr int count_bits(std::uint32_t bits) {
  bits -= bits >> 1 & 0x55555555;
  bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24);
}

/// The numbers of a word's set bits, in rising order: `for (int slot : Bits{slots})`.
struct Bits {
  std::uint32_t rest;

  constexpr Bits begin() const { return *this; }
  constexpr Bits end() const { return {0}; }
  constexpr int operator*() const { return std::countr_zero(rest); }
  constexpr void operator++() { rest &= rest - 1; }
  constexpr bool operator==(const Bits&) const = default;
};

/// Any cells of any board. Iterates in rising order.
class CellSet {
 public:
  bool contains(Cell cell) const { return (words_[cell / 64] >> cell % 64 & 1) != 0; }
  void insert(Cell cell) { words_[cell / 64] |= std::uint64_t{1} << cell % 64; }
  void erase(Cell cell) { words_[cell / 64] &= ~(std::uint64_t{1} << cell % 64); }

  bool empty() const {
    std::uint64_t any = 0;
    for (const std::uint64_t word : words_) any |= word;
    return any == 0;
  }

  bool meets(const CellSet& other) const {
    std::uint64_t any = 0;
    for (int i = 0; i < kWords; ++i) any |= words_[i] & other.words_[i];
    return any != 0;
  }

  CellSet& operator&=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  CellSet& operator|=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  CellSet& operator-=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
  friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
  friend CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }
  bool operator==(const CellSet&) const = default;

  struct End {};
  class Iterator {
   public:
    explicit Iterator(const CellSet& set) : set_(set), rest_(set.words_[0]) { skip_empty_words(); }
    Cell operator*() const { return static_cast<Cell>(word_ * 64 + std::countr_zero(rest_)); }
    void operator++() {
      rest_ &= rest_ - 1;
      skip_empty_words();
    }
    bool operator!=(End) const { return rest_ != 0; }

   private:
    void skip_empty_words() {
      while (rest_ == 0 && ++word_ < kWords) rest_ = set_.words_[word_];
    }

    const CellSet& set_;
    std::uint64_t rest_;
    int word_ = 0;
  };
  Iterator begin() const { return Iterator(*this); }
  End end() const { return {}; }

  std::vector<Cell> to_vector() const {
    std::vector<Cell> cells;
    for (const Cell cell : *this) cells.push_back(cell);
    return cells;
  }

 private:
  static constexpr int kWords = (kMaxCells + 63) / 64;

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace gridpress::logic
