#include "rules/killer/drafts.h"

#include <cstdint>
#include <utility>
#include <vector>

#include "grid/boards.h"
#include "logic/ratings.h"
#include "rules/killer/random_cages.h"
#include "solve/propagation/propagating_search.h"

namespace gridpress::killer {
namespace {

using generate::Cost;
using generate::Draft;
using generate::Target;

/// Of drawing cages and of starting a search on them, for each cell.
constexpr Cost kCagingPrice = 700;
constexpr Cost kCageCheckPrice = 2000;

/// Grading with sums against grading without.
constexpr int kCageGradeFactor = 8;

/// How to look for cages that suit a target.
struct CagePlan {
  CageMix mix = kGentleMix;  ///< A larger cage has more combinations, and so tells less.
  int guesses = 1;           ///< The search sees so much that cages which cost it more are beyond people.
  int cagings = 1;           ///< Of one full grid.
};

CagePlan cage_plan(const Target& target, const Variant& variant) {
  const logic::Rating floor = target.rating.low;
  // Beside other rules, few cagings need a chain, and their full grids cost more.
  if (!variant.parts.empty() && floor >= logic::kChainRating) return {.guesses = 3, .cagings = 10};
  if (floor < logic::kDirectTripleRating) return {};
  return {floor < logic::kStrongLinksRating ? CageMix{42, 38, 17, 3} : CageMix{33, 40, 22, 5}};
}

/// Makes a killer without givens harder by joining cages, much as digging takes clues away.
class CageJoiner {
 public:
  CageJoiner(const Draft& full, const Target& target, int guesses, Cost& cost)
      : full_(full), target_(target), budget_(guesses * solve::kNodesPerPropagatedGuess), cost_(cost) {}

  std::optional<Draft> run(std::vector<Cage> cages, Rng& rng) {
    GeometryPtr geometry = with_constraints(*full_.puzzle.geometry, std::move(cages));
    Verdict verdict = judge(geometry);
    if (verdict == Verdict::TooHard) return std::nullopt;
    for (const auto& [a, b] : shuffled_borders(*geometry, rng)) {
      if (verdict == Verdict::Right) break;
      std::optional<std::vector<Cage>> joined = with_cages_joined(*geometry, full_.solution, a, b);
      if (!joined) continue;
      const GeometryPtr next = with_constraints(*full_.puzzle.geometry, std::move(*joined));
      verdict = judge(next);
      if (verdict != Verdict::TooHard) geometry = next;
    }
    if (verdict != Verdict::Right) return std::nullopt;
    return Draft{{geometry, blanks_}, full_.solution};
  }

 private:
  /// Cages with a second solution count as too hard.
  enum class Verdict : std::uint8_t { TooEasy, Right, TooHard };

  Verdict judge(const GeometryPtr& geometry) {
    const solve::SearchResult found =
        solve::make_propagating_search(*geometry)->count(blanks_, 2, budget_, nullptr);
    cost_ += kCageCheckPrice * std::ssize(blanks_);
    if (found.solutions != 1 || found.ran_out) return Verdict::TooHard;
    // What it sees without a guess hardly ever takes a chain, and the grader would be slower to say so.
    if (found.nodes == 0 && target_.rating.low >= logic::kChainRating) return Verdict::TooEasy;

    const logic::Rating ceiling = target_.rating.high;
    const std::optional<logic::Grade> grade =
        logic::grade_up_to({geometry, blanks_}, full_.solution, ceiling);
    cost_ += kCageGradeFactor * generate::prices_for(geometry->kind()).grade(grade ? grade->rating : ceiling);
    if (!grade) return Verdict::TooHard;
    return grade->rating < target_.rating.low ? Verdict::TooEasy : Verdict::Right;
  }

  const Draft& full_;
  const Target& target_;
  solve::Nodes budget_;
  Cost& cost_;
  const Digits blanks_ = Digits(full_.solution.size());
};

}  // namespace

std::optional<Draft> caged_draft(const Draft& full, const Target& target, Rng& rng, Cost& cost) {
  const Geometry& board = *full.puzzle.geometry;
  const CagePlan plan = cage_plan(target, *board.kind().variant);
  const bool wants_givens =
      target.clues ? target.clues->low > 0 : target.rating.high < logic::kLineSingleRating;
  for (int caging = 0; caging < plan.cagings; ++caging) {
    cost += kCagingPrice * std::ssize(full.solution);
    std::vector<Cage> cages = random_cages(board, full.solution, plan.mix, rng);
    if (cages.empty()) continue;
    if (wants_givens) return Draft{{with_constraints(board, std::move(cages)), full.solution}, full.solution};
    if (auto draft = CageJoiner(full, target, plan.guesses, cost).run(std::move(cages), rng)) return draft;
  }
  return std::nullopt;
}

}  // namespace gridpress::killer
