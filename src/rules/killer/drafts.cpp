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

/// A larger cage has more combinations, and so tells less.
CageMix cage_mix(const Target& target) {
  const logic::Rating floor = target.rating.low;
  if (floor < logic::kDirectTripleRating) return kGentleMix;
  if (floor < logic::kStrongLinksRating) return {42, 38, 17, 3};
  return {33, 40, 22, 5};
}

/// Makes a killer without givens harder by joining cages, much as digging takes clues away.
class CageJoiner {
 public:
  CageJoiner(const Draft& full, const Target& target, Cost& cost)
      : full_(full), target_(target), cost_(cost) {}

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
    // The search sees so much that cages which cost it a second guess are beyond people.
    const solve::SearchResult found = solve::make_propagating_search(*geometry)->count(
        blanks_, 2, solve::kNodesPerPropagatedGuess, nullptr);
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
  Cost& cost_;
  const Digits blanks_ = Digits(full_.solution.size());
};

}  // namespace

std::optional<Draft> caged_draft(const Draft& full, const Target& target, Rng& rng, Cost& cost) {
  cost += kCagingPrice * std::ssize(full.solution);
  std::vector<Cage> cages = random_cages(*full.puzzle.geometry, full.solution, cage_mix(target), rng);
  if (cages.empty()) return std::nullopt;
  const bool wants_givens =
      target.clues ? target.clues->low > 0 : target.rating.high < logic::kLineSingleRating;
  if (!wants_givens) return CageJoiner(full, target, cost).run(std::move(cages), rng);
  return Draft{{with_constraints(*full.puzzle.geometry, std::move(cages)), full.solution}, full.solution};
}

}  // namespace gridpress::killer
