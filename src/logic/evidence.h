#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "grid/digits.h"
#include "grid/geometry.h"

// Why a step holds: a type for each family of techniques that reason alike.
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

/// Nothing on the ladder explains the placement.
struct Trial {};

struct LastCell {
  HouseId house = 0;
};

/// The placed digit has one place in the house.
struct HiddenSingle {
  HouseId house = 0;
  /// The placed digits that close its other empty cells; none for a cell closed by an earlier step.
  std::vector<Candidate> blockers;
};

struct NakedSingle {
  std::vector<Candidate> blockers;  ///< One placed peer for each other digit that has one.
};

/// The result of a technique's direct form: a hidden single that appears once `set_aside` is ruled out.
struct DirectSingle {
  HouseId house = 0;
  std::vector<Candidate> set_aside;
};

/// The digit of `house` lies in `cells`, so it leaves the rest of `cover`.
struct LockedCandidates {
  Digit digit = kBlank;
  HouseId house = 0;
  HouseId cover = 0;
  std::vector<Cell> cells;
  std::optional<DirectSingle> direct{};
};

/// The digit of `house` lies in `cells`, so it leaves the cells that see them all, some as further peers.
struct Pincer {
  Digit digit = kBlank;
  HouseId house = 0;
  std::vector<Cell> cells;
};

/// The cells hold only the digits, which leave the rest of the house.
struct NakedSubset {
  DigitSet digits;
  HouseId house = 0;
  std::vector<Cell> cells;
};

/// The digits of the house fit only in the cells, which lose their others.
struct HiddenSubset {
  DigitSet digits;
  HouseId house = 0;
  std::vector<Cell> cells;
  std::optional<DirectSingle> direct{};
};

/// The digit of `lines` lies in `cells`, so it leaves the rest of `covers`.
struct Fish {
  Digit digit = kBlank;
  std::vector<HouseId> lines{};
  std::vector<HouseId> covers{};
  std::vector<Cell> cells{};
};

/// Links of one digit that alternate, from "not at this end" to "so at that end".
struct StrongLinks {
  Digit digit = kBlank;
  Chain chain{};
  std::vector<HouseId> strong_houses{};
  std::vector<HouseId> weak_houses{};  ///< A weak link between peers that share no house has none.
  std::vector<Cell> cells{};
};

/// Whichever digit the hinge takes, one of the three cells holds the digit that the wings share.
struct HingedWing {
  DigitSet digits;
  Cell hinge = 0;
  std::array<Cell, 2> wings{};
};

/// As many cells as digits, all but the first wing in one house. Each eliminated digit is in one of them.
struct LargeWing {
  DigitSet digits;
  HouseId house = 0;
  std::vector<Cell> hinge{};
  std::vector<Cell> wings{};
};

/// The cells may not end up holding only `digits`, or the puzzle would have a second solution.
struct DeadlyPattern {
  enum class Shape : std::uint8_t { Loop, Grave };
  /// How that is avoided, numbered as solvers number the types.
  enum class Escape : std::uint8_t {
    OnlyPivot = 1,  ///< It takes one of its extras.
    SharedExtra,    ///< The only extra digit leaves the cells that see all the pivots.
    Subset,         ///< The pivots act as one cell with the extras, in a naked subset with `partners`.
    LockedDigit,    ///< One of the two pivots must take `way_out`, which has no other place.
  };

  Shape shape{};
  Escape escape = Escape::OnlyPivot;
  DigitSet digits{};
  DigitSet way_out{};  ///< One of the pivots takes one of these: the extra digits, or the locked one.
  std::vector<Cell> cells{};
  std::vector<Cell> pivots{};      ///< Those of the cells with extra digits.
  std::optional<HouseId> house{};  ///< Of the subset or the locked digit.
  std::vector<Cell> partners{};
};

/// Some ways to fill the two or three pivots would leave one of the witnesses empty.
struct AlignedExclusion {
  DigitSet digits;  ///< The pivots'.
  std::vector<Cell> pivots;
  std::vector<Cell> witnesses;
};

/// The chain ends where it began, so each weak link holds one of its ends.
struct Cycle {
  Chain chain;
};

/// The chain runs from an assumption to its opposite.
struct Refutation {
  Chain chain;
};

/// Two chains from one assumption end in opposite claims.
struct Contradiction {
  std::array<Chain, 2> chains;
};

/// One of the chains' assumptions is true, and all end in the result. They are about the candidates of
/// a cell, or else about a digit's places in a house.
struct Cases {
  std::optional<Cell> cell{};
  std::optional<HouseId> house{};
  std::vector<Chain> chains{};
};

/// No other digits can keep a constraint, as its rule's `narrow` shows.
struct NarrowedConstraint {
  int constraint = 0;         ///< An index into the geometry's.
  DigitSet digits{};          ///< Those that are left in `cells`.
  std::vector<Cell> cells{};  ///< Its open ones.
};

/// The evidence of a technique that a rule brings. It is told and drawn as an `explain::RuleEvidence`.
class RuleEvidence {
 public:
  virtual ~RuleEvidence() = default;

  /// The open cells and the digits that the reasoning is about.
  virtual std::span<const Cell> cells() const = 0;
  virtual DigitSet digits() const = 0;
};
using RuleEvidencePtr = std::shared_ptr<const RuleEvidence>;

using Evidence =
    std::variant<Trial, LastCell, HiddenSingle, NakedSingle, LockedCandidates, Pincer, NakedSubset,
                 HiddenSubset, Fish, StrongLinks, HingedWing, LargeWing, DeadlyPattern, AlignedExclusion,
                 Cycle, Refutation, Contradiction, Cases, NarrowedConstraint, RuleEvidencePtr>;

}  // namespace gridpress::logic
