#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "grid/geometry.h"
#include "solve/bit_set.h"
#include "solve/rule_hooks.h"

namespace gridpress::solve {

/// The digits that each cell of a board with constraints may still hold; a filled cell has one.
using Options = std::array<DigitSet, kMaxConstrainedCells>;

/// Narrows options by houses, peer pairs and constraints, looking only at those whose cells changed.
class Propagator {
 public:
  explicit Propagator(const Geometry& geometry);

  /// Adds what the rules say that their constraints imply. Easy positions are solved before that pays.
  void add_implied_constraints();

  /// The options that `givens` leave, with every check due.
  Options start(const Digits& givens);
  /// Keeps only `digits` in the cell. False at a contradiction.
  bool narrow(Options& options, Cell cell, DigitSet digits);
  /// Makes the checks that are due until none is. False at a contradiction.
  bool settle(Options& options);

  /// Grows with the recent contradictions that the cell had a part in; at least 1.
  std::int64_t trouble(Cell cell) const { return trouble_[cell]; }
  /// Gives the cell the main blame for the contradictions that follow.
  void note_guess(Cell cell) { guessed_ = cell; }

 private:
  struct Check {
    enum class Type : std::uint8_t { House, Constraint, Pair };

    Type type = Type::House;
    std::span<const Cell> cells;
    const Constraint* constraint = nullptr;
    const NarrowsOnItsBoard* on_board = nullptr;
  };

  /// A bit for each check. On a board with more, the last bit stands for all the rest.
  using Checks = BitSet<3>;
  static constexpr int kCheckBits = 3 * 64;

  void add(const Check& check);
  void blame(const Check& check);
  bool apply(const Check& check, Options& options);
  bool apply_house(std::span<const Cell> cells, Options& options);
  bool apply_pair(std::span<const Cell> cells, Options& options);
  bool apply_constraint(const Check& check, Options& options);
  bool confine(std::span<const Cell> cells, Digit digit, Options& options);

  const Geometry& geometry_;
  std::vector<Check> checks_;  ///< The cheapest first, as that is the order in which they are made.
  std::vector<Constraint> implied_;
  bool has_implied_ = false;
  std::vector<Checks> checks_at_;
  std::vector<BitSet<2>> peers_;
  std::vector<std::int64_t> trouble_;
  int contradictions_ = 0;
  Cell guessed_ = 0;
  Checks due_;
  Options narrowed_;  ///< Of the cells of one constraint.
};

}  // namespace gridpress::solve
