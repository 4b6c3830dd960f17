#include "generate/killer.h"

#include <cstdint>
#include <utility>
#include <vector>

#include "generate/cages.h"
#include "grid/variants.h"
#include "solve/propagation/propagating_search.h"

namespace gridpress::generate {
namespace {

/// Of drawing cages and of starting a search on them, for each cell.
constexpr Cost kCagingPrice = 700;
constexpr Cost kCageCheckPrice = 2000;

/// Grading with sums against grading without.
constexpr int kCageGradeFactor = 8;
constexpr logic::Rating kChainRating{65};

/// A larger cage has more combinations, and so tells less.
CageMix cage_mix(const Target& target) {
  const int floor = target.rating.low.tenths;
  if (floor < 25) return {56, 34, 10, 0};
  if (floor < 40) return {42, 38, 17, 3};
  return {33, 40, 22, 5};
}

/// Makes a killer without givens harder by joining cages, much as digging takes clues away.
class CageJoiner {
 public:
  CageJoiner(const Draft& full, const Target& target, Cost& cost)
      : full_(full), target_(target), cost_(cost) {}

  std::optional<Draft> run(std::vector<Cage> cages, Rng& rng) {
    GeometryPtr geometry = killer_geometry(full_.puzzle.kind(), std::move(cages));
    Verdict verdict = judge(geometry);
    if (verdict == Verdict::TooHard) return std::nullopt;
    for (const auto& [a, b] : shuffled_borders(*geometry, rng)) {
      if (verdict == Verdict::Right) break;
      std::optional<std::vector<Cage>> joined = with_cages_joined(*geometry, full_.solution, a, b);
      if (!joined) continue;
      const GeometryPtr next = killer_geometry(full_.puzzle.kind(), std::move(*joined));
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
    const solve::SearchResult tally =
        solve::make_cage_search(*geometry)->count(blanks_, 2, solve::kNodesPerCageGuess, nullptr);
    cost_ += kCageCheckPrice * std::ssize(blanks_);
    if (tally.solutions != 1 || tally.ran_out) return Verdict::TooHard;
    // What it sees without a guess hardly ever takes a chain, and the grader would be slower to say so.
    if (tally.nodes == 0 && target_.rating.low >= kChainRating) return Verdict::TooEasy;

    const logic::Rating ceiling = target_.rating.high;
    const std::optional<logic::Grade> grade =
        logic::grade_up_to({geometry, blanks_}, full_.solution, ceiling);
    cost_ += kCageGradeFactor * prices_for(geometry->kind()).grade(grade ? grade->rating : ceiling);
    if (!grade) return Verdict::TooHard;
    return grade->rating < target_.rating.low ? Verdict::TooEasy : Verdict::Right;
  }

  const Draft& full_;
  const Target& target_;
  Cost& cost_;
  const Digits blanks_ = Digits(full_.solution.size());
};

}  // namespace

Range<int> killer_clues(const Kind& kind, logic::Level level) {
  const int cells = kind.size * kind.size;
  if (level == logic::Level::Beginner) return {cells * 3 / 8, cells * 4 / 9};
  if (level == logic::Level::Easy) return {cells / 6, cells / 4};
  return {0, 0};
}

std::optional<Draft> killer_draft(const Draft& full, const Target& target, Rng& rng, Cost& cost) {
  cost += kCagingPrice * std::ssize(full.solution);
  std::optional<std::vector<Cage>> cages =
      random_cages(*full.puzzle.geometry, full.solution, cage_mix(target), rng);
  if (!cages) return std::nullopt;
  const bool wants_givens = target.clues ? target.clues->low > 0 : target.rating.high.tenths < 15;
  if (!wants_givens) return CageJoiner(full, target, cost).run(std::move(*cages), rng);
  return Draft{{killer_geometry(full.puzzle.kind(), std::move(*cages)), full.solution}, full.solution};
}

}  // namespace gridpress::generate
