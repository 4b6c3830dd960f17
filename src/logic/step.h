#pragma once

#include <vector>

#include "grid/digits.h"
#include "grid/geometry.h"
#include "logic/technique.h"

namespace gridpress::logic {

/// A digit in a cell.
struct Candidate {
  Cell cell = 0;
  Digit digit = kBlank;

  auto operator<=>(const Candidate&) const = default;
};

/// The claim that a digit is in one of some cells (nearly always just one), or that it is in none.
struct Claim {
  std::vector<Cell> cells;
  Digit digit = kBlank;
  bool is_in = true;

  bool operator==(const Claim&) const = default;
};

/// "If `from`, then `to`": an arrow in a diagram.
struct Link {
  Claim from;
  Claim to;

  /// A strong link runs from "not here" to "so there"; a weak one from "here" to "so not there".
  bool is_strong() const { return to.is_in; }
  bool operator==(const Link&) const = default;
};

/// Links in the order of reasoning; the first starts at the assumption. Each starts where the one
/// before it ends, except in Nishio and dynamic chains, where a claim may rest on several others.
using Chain = std::vector<Link>;

/// One deduction, as data. What the evidence means for each technique:
///
///   last cell, hidden single   houses: where the digit has one place. blockers: the placed digits that
///                              close its other empty cells (none for a cell closed by an earlier step).
///   naked single               blockers: one placed peer for each other digit that has one.
///   pointing, claiming         The digit of houses[0] lies in `cells`, so it leaves the rest of covers[0].
///   naked subset               `cells` hold only `digits`, which leave the rest of houses[0].
///   hidden subset              `digits` of houses[0] fit only in `cells`, which lose their others.
///   direct forms               As the plain form, but the result is the one placement: a hidden single in
///                              covers.back() that appears once `set_aside` is ruled out.
///   fish                       The digit of `houses` lies in `cells`, so it leaves the rest of `covers`.
///   skyscraper to 4 links      chains[0] alternates, from "not at this end" to "so at that end".
///                              houses: the strong links'. covers: the weak links'.
///   wings                      pivots: the hinge. cells: the wings. digits: all of theirs. Each eliminated
///                              digit must be in one of them.
///   unique rectangle, loop     `cells` may not end up holding only `digits`. pivots: those of them with
///   and BUG                    `extra_digits`. type 1 to 4; types 3 and 4 work in houses[0]. Type 3 forms
///                              a subset with `partners`. In type 4 `extra_digits` is the locked digit.
///   aligned exclusion          pivots: the two or three cells. cells: those that they could leave empty.
///   cycle                      chains[0] ends where it began. Each weak link holds one of its ends.
///   chain                      chains[0] runs from an assumption to its opposite.
///   Nishio, dynamic chains     No pivots and no houses: two chains from one assumption contradict each
///                              other. Otherwise as the forcing chains below.
///   cell, region forcing       One chain for each candidate of pivots[0], or for each place of the digit
///                              in houses[0]; all end in the result.
///   cage techniques            cages, with houses, cells and `sum` as each of them documents.
///   trial                      Only the placement: nothing on the ladder explains it.
struct Step {
  Technique technique{};
  Rating rating{};
  std::vector<Candidate> placements{};
  std::vector<Candidate> eliminations{};

  DigitSet digits{};  ///< Those that the pattern is about.
  std::vector<Cell> cells{};
  std::vector<Cell> pivots{};
  std::vector<Cell> partners{};
  std::vector<HouseId> houses{};
  std::vector<HouseId> covers{};
  std::vector<int> cages{};  ///< Indices into the geometry's.
  std::vector<Candidate> blockers{};
  std::vector<Candidate> set_aside{};
  std::vector<Chain> chains{};
  DigitSet extra_digits{};
  int type = 0;
  int sum = 0;

  bool operator==(const Step&) const = default;
};

using Steps = std::vector<Step>;

}  // namespace gridpress::logic
