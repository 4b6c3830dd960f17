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
/// Of drawing the regions, for each cell.
constexpr Cost kJigsawPrice = 6000;

/// The counts of 6×6, in proportion.
std::optional<Range<int>> small_jigsaw_clues(int size, logic::Level level) {
  const std::optional<Range<int>> on_six = classic_target({6}, level)->clues;
  if (!on_six) return std::nullopt;
  const int clues = (on_six->low * size * size + 18) / 36;
  return Range<int>{clues, clues};
}

std::optional<Draft> filled(GeometryPtr geometry, Rng& rng, std::optional<solve::Nodes> budget = {}) {
  std::optional<Digits> grid = geometry ? solve::random_grid(geometry, rng, budget) : std::nullopt;
  if (!grid) return std::nullopt;
  return Draft{{std::move(geometry), *grid}, std::move(*grid)};
}

/// Whether the givens of one square grid have one solution by the classic rules alone.
bool stands_alone(const Puzzle& puzzle, const std::vector<Cell>& grid) {
  Puzzle alone{plain_geometry({puzzle.kind().size, puzzle.kind().boxes}), {}};
  for (const Cell cell : grid) alone.givens.push_back(puzzle.givens[cell]);
  return solve::count_solutions(alone, 2) == 1;
}

}  // namespace

std::optional<Target> level_target(const Kind& kind, logic::Level level) {
  std::optional<Target> target = classic_target(kind, level);
  if (!target) return std::nullopt;
  if (kind.variant == Variant::Killer) {
    if (kind.size == 4 && level > logic::Level::Hard) return std::nullopt;
    target->clues = killer_clues(kind, level);
  }
  if (kind.variant == Variant::Jigsaw && kind.size < 8) target->clues = small_jigsaw_clues(kind.size, level);
  return target;
}

std::string_view why_levels_lack(const Kind& kind) {
  return kind.variant == Variant::Killer ? "cages on so small a grid give way to easier techniques"
                                         : "naked singles solve every one";
}

bool search_digs_too_deep(const Kind& kind, logic::Rating ceiling) {
  if (kind.variant != Variant::X && kind.variant != Variant::Jigsaw) return false;
  return kind.size > 9 || (kind.size >= 8 && ceiling.tenths < 40);
}

std::optional<Draft> make_draft(const Kind& kind, const Target& target, Rng& rng, Cost& cost) {
  if (kind.variant == Variant::Jigsaw) {
    cost += kJigsawPrice * kind.size * kind.size;
    return filled(random_jigsaw(kind.size, rng), rng, kJigsawFillBudget);
  }
  std::optional<Draft> draft = filled(plain_geometry(kind), rng);
  return draft && kind.variant == Variant::Killer ? killer_draft(*draft, target, rng, cost) : draft;
}

bool suits_variant(const Puzzle& puzzle) {
  if (puzzle.kind().variant == Variant::Samurai) {
    const auto needs_neighbours = [&](const std::vector<Cell>& grid) { return !stands_alone(puzzle, grid); };
    return std::ranges::count_if(grids_of(*puzzle.geometry), needs_neighbours) >= 2;
  }
  // Cages that the givens can do without are mere decoration, unless that many givens were asked for.
  if (!has_cages(puzzle.kind()) || puzzle.clue_count() * 2 > puzzle.geometry->cell_count()) return true;
  return !stands_alone(puzzle, grids_of(*puzzle.geometry).front());
}

}  // namespace gridpress::generate
