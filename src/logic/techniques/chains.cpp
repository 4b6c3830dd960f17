#include "logic/techniques/chains.h"

#include <algorithm>
#include <array>
#include <utility>

#include "logic/techniques/inference.h"
#include "logic/techniques/patterns.h"

// Chains of single links. One that leads from an assumption to its opposite refutes it. One that leads
// back to it is a cycle, in which either all the true nodes hold or all the false ones do.
namespace gridpress::logic {
namespace {

struct ChainKind {
  ChainRules rules;
  Technique cycle;
  Rating cycle_rating;
  Technique chain;
  Rating chain_rating;
};

constexpr ChainRules kTwoCandidateCells{.weak_in_cells = false, .strong_in_houses = false};
constexpr std::array<ChainKind, 3> kChainKinds{{
    {kOneDigit, kXCycle, {65}, kXChain, {66}},
    {kTwoCandidateCells, kYCycle, {65}, kYChain, {70}},
    {ChainRules{}, kMixedCycle, {70}, kMixedChain, {70}},
}};

class ChainSearch {
 public:
  ChainSearch(const Board& board, const Graph& graph, const ChainKind& kind, ShortestChains& found)
      : board_(board), graph_(graph), kind_(kind), found_(found), inference_(graph, kind.rules) {}

  void run() {
    for (int node = 0; node < graph_.node_count(); ++node) {
      if (found_.max_nodes(kind_.cycle_rating) == 0) return;
      refute(truth_of(node));
      close_cycles(node);
      refute(denial_of(node));
    }
  }

 private:
  void refute(Fact assumption) {
    inference_.assume(assumption, found_.max_nodes(kind_.cycle_rating));
    const Fact conclusion = opposite(assumption);
    const int nodes = inference_.depth(conclusion);
    if (nodes == 0 || !found_.wants(kind_.chain_rating, nodes, conclusion)) return;
    Step step{.technique = kind_.chain,
              .rating = kind_.chain_rating,
              .evidence = Refutation{inference_.chain_to(conclusion)}};
    found_.add(std::move(step), nodes, conclusion);
  }

  /// Looks for a truth that denies a strong partner of the assumed node.
  void close_cycles(Node start) {
    for (const UnitId strong : graph_.units_of(start)) {
      if (!kind_.rules.is_strong(graph_.units()[strong])) continue;
      const auto pair = graph_.members(graph_.units()[strong]);
      const Node partner = pair[0] ^ pair[1] ^ start;
      for (const UnitId weak : graph_.units_of(partner)) {
        if (!kind_.rules.is_weak(graph_.units()[weak])) continue;
        for (const Node last : graph_.members(graph_.units()[weak])) {
          const int depth = inference_.depth(truth_of(last));
          if (last == partner || depth < 3 || depth + 1 > found_.max_nodes(kind_.cycle_rating)) continue;
          add_cycle(truth_of(last), denial_of(partner));
        }
      }
    }
  }

  void add_cycle(Fact last, Fact closing) {
    cycle_.assign(1, closing);
    for (Fact fact = last; inference_.depth(fact) > 1; fact = inference_.parent(fact)) {
      if (node_of(fact) == node_of(closing)) return;
      cycle_.push_back(fact);
    }
    cycle_.push_back(inference_.facts().front());
    std::vector<Candidate> victims = cycle_victims();
    if (victims.empty() || !is_new(victims)) return;

    Chain chain = inference_.chain_to(last);
    chain.push_back({inference_.claim(last), inference_.claim(closing)});
    chain.push_back({inference_.claim(closing), chain.front().from});
    found_.add({.technique = kind_.cycle,
                .rating = kind_.cycle_rating,
                .eliminations = std::move(victims),
                .evidence = Cycle{std::move(chain)}},
               static_cast<int>(cycle_.size()));
  }

  /// The candidates outside the cycle's cells that see both ends of a weak link.
  std::vector<Candidate> cycle_victims() const {
    std::vector<Candidate> victims;
    for (std::size_t i = 0; i < cycle_.size(); i += 2) {
      const Candidate a = graph_.candidate(node_of(cycle_[i]));
      const Candidate b = graph_.candidate(node_of(cycle_[i + 1]));
      if (a.digit != b.digit) continue;
      for (const Cell cell : seeing_all(board_, std::array{a.cell, b.cell}, a.digit)) {
        const auto is_here = [&](Fact fact) { return graph_.candidate(node_of(fact)).cell == cell; };
        if (std::ranges::none_of(cycle_, is_here)) victims.push_back({cell, a.digit});
      }
    }
    std::ranges::sort(victims);
    victims.erase(std::unique(victims.begin(), victims.end()), victims.end());
    return victims;
  }

  /// A cycle is met again from each of its nodes.
  bool is_new(const std::vector<Candidate>& victims) {
    std::pair effect{cycle_.size(), victims};
    if (std::ranges::count(effects_, effect) != 0) return false;
    effects_.push_back(std::move(effect));
    return true;
  }

  const Board& board_;
  const Graph& graph_;
  const ChainKind& kind_;
  ShortestChains& found_;
  Inference inference_;
  std::vector<Fact> cycle_;  ///< Backwards, from the closing denial to the assumption.
  std::vector<std::pair<std::size_t, std::vector<Candidate>>> effects_;
};

}  // namespace

Steps find_chains(const Board& board) {
  const Graph graph(board);
  ShortestChains found(graph);
  for (const ChainKind& kind : kChainKinds) ChainSearch(board, graph, kind, found).run();
  return std::move(found).take();
}

}  // namespace gridpress::logic
