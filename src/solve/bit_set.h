#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace gridpress::solve {

/// A set of small numbers that, unlike std::bitset, is quick to walk through.
///
///     member   63 … 1 0   127 … 65 64
///     word     [   0   ]  [    1    ]  …
template <int Words>
class BitSet {
 public:
  /// The numbers below `count` that pass `test`.
  template <class Test>
  static BitSet where(int count, Test test) {
    BitSet set;
    each_word([&](int i) {
      std::uint64_t word = 0;
      for (int member = std::min(count, i * 64 + 64); member-- > i * 64;) word = word * 2 + test(member);
      set.words_[i] = word;
    });
    return set;
  }

  bool contains(int member) const { return (words_[word_of(member)] >> (member & 63) & 1) != 0; }
  void insert(int member) { words_[word_of(member)] |= std::uint64_t{1} << (member & 63); }
  void insert_if(int member, bool holds) { words_[word_of(member)] |= std::uint64_t{holds} << (member & 63); }
  void erase(int member) { words_[word_of(member)] &= ~(std::uint64_t{1} << (member & 63)); }

  bool empty() const {
    std::uint64_t all = 0;
    each_word([&](int i) { all |= words_[i]; });
    return all == 0;
  }

  /// Whether there are two members or more.
  bool has_several() const {
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
    each_word([&](int i) {
      twice |= once & words_[i];
      once |= words_[i];
    });
    return (twice | (once & (once - 1))) != 0;
  }

  /// The set must not be empty.
  int lowest() const {
    int i = 0;
    while (i + 1 < Words && words_[i] == 0) ++i;
    return i * 64 + std::countr_zero(words_[i]);
  }

  /// The set must not be empty.
  int highest() const {
    int i = Words - 1;
    while (i > 0 && words_[i] == 0) --i;
    return i * 64 + 63 - std::countl_zero(words_[i]);
  }

  /// Visits the members in rising order until `test` fails for one.
  template <class Test>
  bool all_of(Test test) const {
    for (int i = 0; i < Words; ++i) {
      for (std::uint64_t rest = words_[i]; rest != 0; rest &= rest - 1) {
        if (!test(i * 64 + std::countr_zero(rest))) return false;
      }
    }
    return true;
  }

  template <class Visit>
  void for_each(Visit visit) const {
    all_of([&](int member) {
      visit(member);
      return true;
    });
  }

  BitSet& operator|=(const BitSet& other) {
    each_word([&](int i) { words_[i] |= other.words_[i]; });
    return *this;
  }
  BitSet& operator&=(const BitSet& other) {
    each_word([&](int i) { words_[i] &= other.words_[i]; });
    return *this;
  }
  BitSet& operator-=(const BitSet& other) {
    each_word([&](int i) { words_[i] &= ~other.words_[i]; });
    return *this;
  }
  friend BitSet operator|(BitSet a, const BitSet& b) { return a |= b; }
  friend BitSet operator&(BitSet a, const BitSet& b) { return a &= b; }
  friend BitSet operator-(BitSet a, const BitSet& b) { return a -= b; }

  bool operator==(const BitSet& other) const {
    std::uint64_t differences = 0;
    each_word([&](int i) { differences |= words_[i] ^ other.words_[i]; });
    return differences == 0;
  }

 private:
  static int word_of(int member) { return Words == 1 ? 0 : member >> 6; }

  template <class Visit>
  static void each_word(Visit visit) {
#pragma GCC unroll 16
    for (int i = 0; i < Words; ++i) visit(i);
  }

  std::array<std::uint64_t, Words> words_{};
};

}  // namespace gridpress::solve
