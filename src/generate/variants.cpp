#include "generate/variants.h"

#include <algorithm>
#include <utility>

#include "generate/killer.h"
#include "generate/regions.h"
#include "grid/variants.h"
#include "solve/solver.h"

namespace gridpress::generate {
namespace {

/// Regions that take more guesses than this to fill mostly cannot be filled at all.
constexpr solve::Nodes kJigsawFillBudget = 1000;

std::optional<Draft> filled(GeometryPtr geometry, Rng& rng, std::optional<solve::Nodes> budget = {}) {
  std::optional<Digits> grid = geometry ? solve::random_grid(geometry, rng, budget) : std::nullopt;
  if (!grid) return std::nullopt;
  return Draft{{std::move(geometry), *grid}, std::move(*grid)};
}

/// Whether one of a samurai's five grids has one solution when it is cut out of the board.
bool stands_alone(const Puzzle& puzzle, const std::vector<Cell>& grid) {
  Puzzle alone{plain_geometry({puzzle.kind().size}), {}};
  for (const Cell cell : grid) alone.givens.push_back(puzzle.givens[cell]);
  return solve::count_solutions(alone, 2) == 1;
}

}  // namespace

std::optional<Target> level_target(const Kind& kind, logic::Level level) {
  std::optional<Target> target = classic_target(kind, level);
  if (target && kind.variant == Variant::Killer) target->clues = killer_clues(kind, level);
  return target;
}

std::optional<Draft> make_draft(const Kind& kind, const Target& target, Rng& rng) {
  if (kind.variant == Variant::Jigsaw) return filled(random_jigsaw(kind.size, rng), rng, kJigsawFillBudget);
  std::optional<Draft> draft = filled(plain_geometry(kind), rng);
  return draft && kind.variant == Variant::Killer ? killer_draft(*draft, target, rng) : draft;
}

bool suits_variant(const Puzzle& puzzle, const Digits&) {
  if (puzzle.kind().variant != Variant::Samurai) return true;
  return !std::ranges::all_of(grids_of(*puzzle.geometry),
                              [&](const auto& grid) { return stands_alone(puzzle, grid); });
}

}  // namespace gridpress::generate
