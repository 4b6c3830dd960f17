#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grid/geometry.h"

// What a rule may bring to the solvers, besides its `narrow`.
namespace gridpress::solve {

/// A rule that finds more once it knows which of a constraint's cells share a house.
class NarrowsOnItsBoard {
 public:
  /// The search uses it in place of `narrow`.
  virtual Narrowing narrow_on(const Geometry& board, const Constraint& constraint,
                              std::span<DigitSet> options) const = 0;

 protected:
  ~NarrowsOnItsBoard() = default;
};

class ImpliesConstraints {
 public:
  /// Constraints that follow from the geometry's and speed up a search, the cheapest first. They are asked
  /// for only once a guess is due, and as many are used as there is room for.
  virtual std::vector<Constraint> implied(const Geometry& geometry) const = 0;

 protected:
  ~ImpliesConstraints() = default;
};

/// Lets the generator dig the gentlest puzzles without a grader. Every toolbox fills a constraint's open
/// cells if this leaves them one digit, and from BlockSingles up it keeps them to the digits left.
class SeenAtAGlance {
 public:
  /// The digits for the constraint's open cells, where the filled ones make that plain. It must be as easy
  /// as a hidden single in a box, and must give the digit of a last open cell.
  virtual std::optional<DigitSet> plain_digits(const Constraint& constraint, const Digits& digits,
                                               int size) const = 0;

 protected:
  ~SeenAtAGlance() = default;
};

/// Lets the generator dig givens and marks without a grader, by promising that the rule's steps find what its
/// `narrow` finds. Those rated up to a hidden single in a box narrow from the filled cells alone, and then
/// place a cell's last digit or such a single: that is BlockSingles. Those up to a naked single narrow the
/// candidates: that is Singles.
class SolvedByNarrowing {
 protected:
  ~SolvedByNarrowing() = default;
};

}  // namespace gridpress::solve
