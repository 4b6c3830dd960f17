#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.h"
#include "grid/sums.h"
#include "solve/bit_set.h"

namespace gridpress::solve {

/// The digits that each cell of a board with cages may still hold; a filled cell has one.
using Options = std::array<DigitSet, kMaxSumDigit * kMaxSumDigit>;

/// Narrows options by houses, cages and implied sums, looking only at rules whose cells changed.
class CageRules {
 public:
  explicit CageRules(const Geometry& geometry);

  /// Adds the sums that follow from the rule of 45. Easy positions are solved before these pay.
  void add_implied_sums();

  /// The options that `givens` leave, with every rule due.
  Options start(const Digits& givens);

  /// Keeps only `digits` in the cell. False at a contradiction.
  bool narrow(Options& options, Cell cell, DigitSet digits);

  /// Applies the rules that are due until none is. False at a contradiction.
  bool settle(Options& options);

  /// Grows with the recent contradictions that the cell had a part in; at least 1.
  std::int64_t trouble(Cell cell) const { return trouble_[cell]; }
  /// Gives the cell the main blame for the contradictions that follow.
  void note_guess(Cell cell) { guessed_ = cell; }

 private:
  enum class Type : std::uint8_t { House, DistinctSum, RepeatingSum };
  struct Rule {
    std::span<const Cell> cells;
    int sum = 0;
    Type type = Type::House;
  };
  static constexpr int kRuleWords = 3;
  using Rules = BitSet<kRuleWords>;

  void add(const Rule& rule);
  void blame(const Rule& rule);
  bool apply_house(const Rule& rule, Options& options);
  bool apply_sum(const Rule& rule, Options& options);
  bool confine(const Rule& rule, Digit digit, Options& options);

  const Geometry& geometry_;
  std::vector<Rule> rules_;  ///< The cheapest first, as that is the order in which they are applied.
  std::vector<std::vector<Cell>> implied_cells_;
  std::vector<Rules> rules_at_;
  std::vector<BitSet<2>> peers_;
  std::vector<std::int64_t> trouble_;
  int contradictions_ = 0;
  Cell guessed_ = 0;
  Rules due_;
};

}  // namespace gridpress::solve
