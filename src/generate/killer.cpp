#include "generate/killer.h"

#include <utility>

#include "generate/cages.h"
#include "grid/variants.h"
#include "solve/solver.h"

namespace gridpress::generate {
namespace {

/// Cages that take longer to check are far too hard for people.
constexpr solve::Nodes kCageCheckBudget = 2000;

/// A larger cage has more combinations, and so tells less.
CageMix cage_mix(const Target& target) {
  const int ceiling = target.rating.high.tenths;
  if (ceiling < 25) return {60, 32, 8, 0, 0};
  if (ceiling < 40) return {45, 35, 16, 4, 0};
  if (ceiling < 65) return {35, 35, 22, 8, 0};
  return {28, 35, 25, 12, 0};
}

}  // namespace

Range<int> killer_clues(const Kind& kind, logic::Level level) {
  const int cells = kind.size * kind.size;
  if (level == logic::Level::Beginner) return {cells * 3 / 8, cells * 3 / 7};
  if (level == logic::Level::Easy) return {cells / 6, cells / 4};
  return {0, 0};
}

std::optional<Draft> killer_draft(const Draft& full, const Target& target, Rng& rng) {
  std::optional<std::vector<Cage>> cages =
      random_cages(*full.puzzle.geometry, full.solution, cage_mix(target), rng);
  if (!cages) return std::nullopt;
  Draft draft{{killer_geometry(full.puzzle.kind(), std::move(*cages)), full.solution}, full.solution};
  const bool wants_givens = target.clues ? target.clues->low > 0 : target.rating.high.tenths < 15;
  if (wants_givens) return draft;
  draft.puzzle.givens.assign(full.solution.size(), kBlank);
  if (solve::count_solutions(draft.puzzle, 2, kCageCheckBudget) != 1) return std::nullopt;
  return draft;
}

}  // namespace gridpress::generate
