#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "logic/step.h"
#include "logic/techniques/graph.h"

namespace gridpress::logic {

/// That a node is true (odd) or false (even).
using Fact = std::uint16_t;

constexpr Fact truth_of(Node node) { return node * 2 + 1; }
constexpr Fact denial_of(Node node) { return node * 2; }
constexpr Fact opposite(Fact fact) { return fact ^ 1; }
constexpr Node node_of(Fact fact) { return fact / 2; }
constexpr bool is_truth(Fact fact) { return (fact & 1) != 0; }

/// The links that a chain may use. A true candidate always rules out its digit in its peers.
struct ChainRules {
  bool weak_in_cells = true;
  bool strong_in_cells = true;
  bool strong_in_houses = true;
  /// Denials add up, so that the last candidate of any unit becomes true. Ends at a contradiction.
  bool is_dynamic = false;

  bool is_weak(const Unit& unit) const {
    return weak_in_cells || (unit.kind != Unit::Kind::Cell && unit.kind != Unit::Kind::Rivals);
  }
  bool is_strong(const Unit& unit) const {
    if (!unit.needs_one() || (unit.size != 2 && !is_dynamic)) return false;
    return unit.kind == Unit::Kind::Cell ? strong_in_cells : strong_in_houses;
  }
};

inline constexpr ChainRules kOneDigit{.weak_in_cells = false, .strong_in_cells = false};

/// What follows from one assumption, nearest consequences first. The one engine of all chains.
class Inference {
 public:
  static constexpr int kAnyDepth = 0xFFFF;

  Inference(const Graph& graph, ChainRules rules);

  /// Forgets the last assumption. Draws no conclusions from facts at `max_depth`.
  void assume(Fact assumption, int max_depth = kAnyDepth);

  std::span<const Fact> facts() const { return facts_; }
  /// The facts on the way from the assumption to this one, both included; 0 if it does not follow.
  int depth(Fact fact) const { return reasons_[fact].depth; }
  Fact parent(Fact fact) const { return reasons_[fact].parent; }
  /// Under dynamic rules, a node that came out both true and false.
  std::optional<Node> contradiction() const { return contradiction_; }

  /// The facts that this one rests on, itself included, each after its own grounds.
  std::vector<Fact> proof(Fact fact) const;
  Chain chain_to(Fact fact) const;
  Claim claim(Fact fact) const;

 private:
  struct Reason {
    std::uint16_t depth = 0;
    Fact parent = 0;
    UnitId unit = 0;
  };
  /// How many members of a unit have yet to be denied, and the xor of their numbers: at one, that node.
  struct Survivors {
    std::uint16_t count = 0;
    Node nodes = 0;
  };

  bool conclude(Fact fact, Fact parent, UnitId unit);
  void follow_truth(Fact truth);
  void follow_denial(Fact denial);
  template <class Visit>
  void for_each_ground(Fact fact, const Visit& visit) const;
  void add_proof(Fact fact, std::vector<bool>& is_listed, std::vector<Fact>& proof) const;

  const Graph* graph_;
  ChainRules rules_;
  int max_depth_ = kAnyDepth;
  std::vector<Reason> reasons_;
  std::vector<Fact> facts_;
  std::vector<Survivors> all_members_;
  std::vector<Survivors> survivors_;
  std::optional<Node> contradiction_;
};

/// Collects the chains of the lowest rating, the shortest for each conclusion.
class ShortestChains {
 public:
  explicit ShortestChains(const Graph& graph);

  /// The most nodes that a chain of this base rating may have to be of any interest; maybe none.
  int max_nodes(Rating base) const;
  /// Whether a chain with so many nodes would be kept as the proof of `conclusion`.
  bool wants(Rating base, int nodes, Fact conclusion) const;
  /// `step` has its base rating, which the length is added to.
  void add(Step step, int nodes);
  /// The same for a step whose only effect is the conclusion.
  void add(Step step, int nodes, Fact conclusion);
  Steps take() &&;

 private:
  struct Found {
    Step step;
    int nodes = 0;
  };

  const Graph& graph_;
  Rating lowest_ = kTopRating;
  std::vector<Found> found_;
  std::vector<int> nodes_for_;  ///< For each conclusion, the length of its proof in `found_`, or 0.
};

}  // namespace gridpress::logic
