#pragma once

#include <span>
#include <vector>

#include "logic/board/board.h"
#include "logic/rung.h"

// What a Rule may also inherit, to take part in solving by logic.
namespace gridpress::logic {

/// A row that a rule adds to the ladder. Its place is stated, since the ladder goes only roughly by rating.
struct RuleRung {
  Technique after;  ///< The common technique that is tried just before.
  Rung rung;
};

/// Techniques of its own, in place of the one that applies `narrow`. Their evidence is a RuleEvidence.
class BringsTechniques {
 public:
  /// At least one, the easiest first.
  virtual std::span<const RuleRung> rungs() const = 0;

 protected:
  ~BringsTechniques() = default;
};

/// Weak links for chains, besides those between peers.
class LinksCandidates {
 public:
  /// Groups of candidates of which the constraint lets at most one be true.
  virtual std::vector<std::vector<Candidate>> rivals(const Board& board,
                                                     const Constraint& constraint) const = 0;

 protected:
  ~LinksCandidates() = default;
};

/// Without this, a board with the rule has no unique rectangles or loops.
class AllowsUniqueLoops {
 public:
  /// Whether a constraint that has some of the cells still holds once their two digits change places.
  virtual bool survives_exchange(const Constraint& constraint, std::span<const Cell> loop) const = 0;

 protected:
  ~AllowsUniqueLoops() = default;
};

}  // namespace gridpress::logic
