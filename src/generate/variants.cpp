#include "generate/variants.h"

#include <utility>

#include "grid/variants.h"
#include "solve/solver.h"

namespace gridpress::generate {

std::optional<Target> level_target(const Kind& kind, logic::Level level) {
  return classic_target(kind, level);
}

std::optional<Draft> make_draft(const Kind& kind, const Target&, Rng& rng) {
  GeometryPtr geometry = plain_geometry(kind);
  std::optional<Digits> grid = solve::random_grid(geometry, rng);
  if (!grid) return std::nullopt;
  return Draft{{std::move(geometry), *grid}, std::move(*grid)};
}

bool suits_variant(const Puzzle&, const Digits&) { return true; }

}  // namespace gridpress::generate
