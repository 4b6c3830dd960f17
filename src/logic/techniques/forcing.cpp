#include "logic/techniques/forcing.h"

#include <array>
#include <utility>

#include "logic/techniques/inference.h"

// Reasoning by cases. What contradicts itself is false, and what follows from every case is true.
namespace gridpress::logic {
namespace {

class ForcingSearch {
 public:
  ForcingSearch(const Board& board, ChainRules rules, Rating base)
      : graph_(board), rules_(rules), base_(base), found_(graph_) {}

  /// Follows every candidate, as true and as false.
  void try_candidates(Technique technique, bool compares_both) {
    Inference if_true(graph_, rules_);
    Inference if_false(graph_, rules_);
    for (int node = 0; node < graph_.node_count(); ++node) {
      if_true.assume(truth_of(node), found_.max_nodes(base_));
      if_false.assume(denial_of(node), found_.max_nodes(base_));
      add_contradiction(technique, if_true);
      add_contradiction(technique, if_false);
      if (!compares_both) continue;
      add_agreements(technique, {.cell = graph_.candidate(node).cell},
                     std::array<const Inference*, 2>{&if_true, &if_false});
    }
  }

  /// Follows the candidates of every cell, and the places of every digit in every house.
  void try_units(Technique of_cell, Technique of_house) {
    std::vector<Inference> if_true(graph_.node_count(), Inference(graph_, rules_));
    for (int node = 0; node < graph_.node_count(); ++node) {
      if_true[node].assume(truth_of(node), found_.max_nodes(base_));
    }
    std::vector<const Inference*> cases;
    for (const Unit& unit : graph_.units()) {
      if (!unit.needs_one()) continue;
      cases.clear();
      for (const Node node : graph_.members(unit)) cases.push_back(&if_true[node]);
      if (unit.kind == Unit::Kind::Cell) {
        add_agreements(of_cell, {.cell = unit.place}, cases);
      } else {
        add_agreements(of_house, {.house = unit.place}, cases);
      }
    }
  }

  Steps take() { return std::move(found_).take(); }

 private:
  void add_contradiction(Technique technique, const Inference& inference) {
    if (!inference.contradiction()) return;
    const Fact truth = truth_of(*inference.contradiction());
    const Fact conclusion = opposite(inference.facts().front());
    const auto nodes =
        static_cast<int>(inference.proof(truth).size() + inference.proof(opposite(truth)).size());
    if (!found_.wants(base_, nodes, conclusion)) return;
    Contradiction evidence{{inference.chain_to(truth), inference.chain_to(opposite(truth))}};
    found_.add({.technique = technique, .rating = base_, .evidence = std::move(evidence)}, nodes, conclusion);
  }

  /// `blank` says what the cases are about.
  void add_agreements(Technique technique, const Cases& blank, std::span<const Inference* const> cases) {
    for (const Fact fact : cases.front()->facts()) {
      const int least_nodes = total_depth(cases, fact);
      if (least_nodes == 0 || !found_.wants(base_, least_nodes, fact)) continue;
      int nodes = 0;
      for (const Inference* inference : cases) nodes += static_cast<int>(inference->proof(fact).size());
      if (!found_.wants(base_, nodes, fact)) continue;
      Cases evidence = blank;
      for (const Inference* inference : cases) evidence.chains.push_back(inference->chain_to(fact));
      found_.add({.technique = technique, .rating = base_, .evidence = std::move(evidence)}, nodes, fact);
    }
  }

  /// Zero unless the fact follows in every case, and by at least one link.
  static int total_depth(std::span<const Inference* const> cases, Fact fact) {
    int total = 0;
    for (const Inference* inference : cases) {
      if (inference->depth(fact) <= 1) return 0;
      total += inference->depth(fact);
    }
    return total;
  }

  Graph graph_;
  ChainRules rules_;
  Rating base_;
  ShortestChains found_;
};

}  // namespace

Steps find_nishio(const Board& board) {
  ChainRules rules = kOneDigit;
  rules.is_dynamic = true;
  ForcingSearch search(board, rules, {75});
  search.try_candidates(kNishio, /*compares_both=*/false);
  return search.take();
}

Steps find_forcing_chains(const Board& board) {
  ForcingSearch search(board, ChainRules{}, {80});
  search.try_units(kCellForcingChains, kRegionForcingChains);
  return search.take();
}

Steps find_dynamic_chains(const Board& board) {
  constexpr Technique kDynamic = kDynamicForcingChains;
  ForcingSearch search(board, {.is_dynamic = true}, {85});
  search.try_candidates(kDynamic, /*compares_both=*/true);
  search.try_units(kDynamic, kDynamic);
  return search.take();
}

}  // namespace gridpress::logic
