#include "logic/techniques/inference.h"

#include <algorithm>
#include <utility>

namespace gridpress::logic {
namespace {

/// The most nodes of a chain whose length adds `tenths`: 6, 8, 10, 14, 18, 26, 34, 50…
int nodes_within(int tenths) {
  constexpr int kLongest = 24;
  if (tenths < 0) return 0;
  tenths = std::min(tenths, kLongest);
  return 2 + ((tenths % 2 == 0 ? 4 : 6) << tenths / 2);
}

}  // namespace

Inference::Inference(const Graph& graph, ChainRules rules)
    : graph_(&graph), rules_(rules), reasons_(2 * graph.node_count()) {
  all_members_.reserve(graph.units().size());
  for (const Unit& unit : graph.units()) {
    Survivors& all = all_members_.emplace_back();
    if (!rules.is_strong(unit)) continue;
    all.count = unit.size;
    for (const Node node : graph.members(unit)) all.nodes ^= node;
  }
}

void Inference::assume(Fact assumption, int max_depth) {
  for (const Fact fact : facts_) reasons_[fact].depth = 0;
  if (rules_.is_dynamic) survivors_ = all_members_;
  contradiction_.reset();
  max_depth_ = max_depth;
  facts_.assign(1, assumption);
  reasons_[assumption] = {.depth = 1, .parent = assumption};

  // A truth is followed at once, so the denials stand in `facts_` in order of depth.
  if (is_truth(assumption)) follow_truth(assumption);
  for (std::size_t next = 0; next < facts_.size() && !contradiction_; ++next) {
    if (!is_truth(facts_[next])) follow_denial(facts_[next]);
  }
}

/// True if the fact is new and can be built on.
inline bool Inference::conclude(Fact fact, Fact parent, UnitId unit) {
  if (depth(fact) != 0) return false;
  reasons_[fact] = {static_cast<std::uint16_t>(depth(parent) + 1), parent, unit};
  facts_.push_back(fact);
  if (rules_.is_dynamic && depth(opposite(fact)) != 0) contradiction_ = node_of(fact);
  return !contradiction_;
}

void Inference::follow_truth(Fact truth) {
  if (depth(truth) >= max_depth_) return;
  for (const UnitId id : graph_->units_of(node_of(truth))) {
    const Unit& unit = graph_->units()[id];
    if (!rules_.is_weak(unit)) continue;
    for (const Node other : graph_->members(unit)) {
      if (other != node_of(truth)) conclude(denial_of(other), truth, id);
      if (contradiction_) return;
    }
  }
}

void Inference::follow_denial(Fact denial) {
  if (depth(denial) >= max_depth_) return;
  for (const UnitId id : graph_->units_of(node_of(denial))) {
    Survivors left = rules_.is_dynamic ? survivors_[id] : all_members_[id];
    if (left.count == 0) continue;
    --left.count;
    left.nodes ^= node_of(denial);
    if (rules_.is_dynamic) survivors_[id] = left;
    if (left.count == 1 && conclude(truth_of(left.nodes), denial, id)) follow_truth(truth_of(left.nodes));
    if (contradiction_) return;
  }
}

/// A denial rests on one truth, and a truth on the denial of all its rivals in a unit.
template <class Visit>
void Inference::for_each_ground(Fact fact, const Visit& visit) const {
  if (depth(fact) == 1) return;
  if (!is_truth(fact)) return visit(parent(fact));
  for (const Node rival : graph_->members(graph_->units()[reasons_[fact].unit])) {
    if (rival != node_of(fact)) visit(denial_of(rival));
  }
}

void Inference::add_proof(Fact fact, std::vector<bool>& is_listed, std::vector<Fact>& proof) const {
  if (is_listed[fact]) return;
  is_listed[fact] = true;
  for_each_ground(fact, [&](Fact ground) { add_proof(ground, is_listed, proof); });
  proof.push_back(fact);
}

std::vector<Fact> Inference::proof(Fact fact) const {
  std::vector<bool> is_listed(reasons_.size());
  std::vector<Fact> proof;
  proof.reserve(facts_.size());
  add_proof(fact, is_listed, proof);
  return proof;
}

Claim Inference::claim(Fact fact) const {
  const Candidate candidate = graph_->candidate(node_of(fact));
  return {{candidate.cell}, candidate.digit, is_truth(fact)};
}

Chain Inference::chain_to(Fact fact) const {
  Chain chain;
  for (const Fact to : proof(fact)) {
    for_each_ground(to, [&](Fact from) { chain.push_back({claim(from), claim(to)}); });
  }
  return chain;
}

ShortestChains::ShortestChains(const Graph& graph) : graph_(graph), nodes_for_(2 * graph.node_count()) {}

int ShortestChains::max_nodes(Rating base) const { return nodes_within(lowest_.tenths - base.tenths); }

bool ShortestChains::wants(Rating base, int nodes, Fact conclusion) const {
  if (nodes > max_nodes(base)) return false;
  return nodes_for_[conclusion] == 0 || nodes < nodes_for_[conclusion] ||
         nodes <= max_nodes({base.tenths + 1});
}

void ShortestChains::add(Step step, int nodes) {
  for (int added = 0; nodes > nodes_within(added); ++added) ++step.rating.tenths;
  if (step.rating < lowest_) {
    lowest_ = step.rating;
    found_.clear();
    std::ranges::fill(nodes_for_, 0);
  }
  found_.push_back({std::move(step), nodes});
}

void ShortestChains::add(Step step, int nodes, Fact conclusion) {
  const Candidate candidate = graph_.candidate(node_of(conclusion));
  (is_truth(conclusion) ? step.placements : step.eliminations) = {candidate};
  add(std::move(step), nodes);
  nodes_for_[conclusion] = nodes;
}

Steps ShortestChains::take() && {
  std::ranges::stable_sort(found_, {}, &Found::nodes);
  Steps steps;
  for (Found& found : found_) steps.push_back(std::move(found.step));
  return steps;
}

}  // namespace gridpress::logic
