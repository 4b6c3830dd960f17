#include "generate/killer.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "generate/cages.h"
#include "grid/variants.h"
#include "solve/search.h"

namespace gridpress::generate {
namespace {

/// Cages that take longer to check are far too hard for people.
constexpr solve::Nodes kCageCheckBudget = 1000;
/// Of drawing cages and of starting a search on them, for each cell.
constexpr Effort kCagingPrice = 700;
constexpr Effort kCageCheckPrice = 2000;
constexpr Effort kCageNodePrice = 2000;
/// Grading with sums against grading without.
constexpr int kCageGradeFactor = 15;

/// A larger cage has more combinations, and so tells less.
CageMix cage_mix(const Target& target) {
  const int floor = target.rating.low.tenths;
  if (floor < 25) return {56, 34, 10, 0};
  if (floor < 40) return {42, 38, 17, 3};
  return {35, 38, 22, 5};
}

/// Makes a killer without givens harder by joining cages, much as digging takes clues away.
class CageJoiner {
 public:
  CageJoiner(const Draft& full, const Target& target, Effort& effort)
      : full_(full), target_(target), effort_(effort) {}

  std::optional<Draft> run(std::vector<Cage> cages, Rng& rng) {
    std::optional<Draft> draft = sound_draft(std::move(cages));
    if (!draft) return std::nullopt;
    std::optional<logic::Rating> rating = rating_of(*draft);
    if (!rating) return std::nullopt;
    for (const auto& [a, b] : shuffled_borders(*draft->puzzle.geometry, rng)) {
      if (*rating >= target_.rating.low) break;
      std::optional<std::vector<Cage>> joined =
          with_cages_joined(*draft->puzzle.geometry, full_.solution, a, b);
      std::optional<Draft> next = joined ? sound_draft(std::move(*joined)) : std::nullopt;
      if (const std::optional<logic::Rating> next_rating = next ? rating_of(*next) : std::nullopt) {
        draft = std::move(next);
        rating = next_rating;
      }
    }
    return *rating >= target_.rating.low ? draft : std::nullopt;
  }

 private:
  /// Nothing unless the cages have just one solution.
  std::optional<Draft> sound_draft(std::vector<Cage> cages) {
    Puzzle puzzle{killer_geometry(full_.puzzle.kind(), std::move(cages)), Digits(full_.solution.size())};
    const solve::Tally tally =
        solve::make_search(*puzzle.geometry)->count(puzzle.givens, 2, kCageCheckBudget, nullptr);
    effort_ += kCageCheckPrice * std::ssize(puzzle.givens) + kCageNodePrice * tally.nodes;
    if (tally.solutions != 1 || tally.ran_out) return std::nullopt;
    return Draft{std::move(puzzle), full_.solution};
  }

  /// Nothing if it is too hard.
  std::optional<logic::Rating> rating_of(const Draft& draft) {
    const std::optional<logic::Grade> grade =
        logic::grade_up_to(draft.puzzle, draft.solution, target_.rating.high);
    effort_ +=
        kCageGradeFactor * prices_for(draft.puzzle.kind()).grade(grade ? grade->rating : target_.rating.high);
    return grade ? std::optional(grade->rating) : std::nullopt;
  }

  const Draft& full_;
  const Target& target_;
  Effort& effort_;
};

}  // namespace

Range<int> killer_clues(const Kind& kind, logic::Level level) {
  const int cells = kind.size * kind.size;
  if (level == logic::Level::Beginner) return {cells * 3 / 8, cells * 4 / 9};
  if (level == logic::Level::Easy) return {cells / 6, cells / 4};
  return {0, 0};
}

std::optional<Draft> killer_draft(const Draft& full, const Target& target, Rng& rng, Effort& effort) {
  effort += kCagingPrice * std::ssize(full.solution);
  std::optional<std::vector<Cage>> cages =
      random_cages(*full.puzzle.geometry, full.solution, cage_mix(target), rng);
  if (!cages) return std::nullopt;
  const bool wants_givens = target.clues ? target.clues->low > 0 : target.rating.high.tenths < 15;
  if (!wants_givens) return CageJoiner(full, target, effort).run(std::move(*cages), rng);
  return Draft{{killer_geometry(full.puzzle.kind(), std::move(*cages)), full.solution}, full.solution};
}

}  // namespace gridpress::generate
