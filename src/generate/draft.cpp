#include "generate/draft.h"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "generate/regions.h"
#include "grid/boards.h"
#include "solve/solver.h"

namespace gridpress::generate {
namespace {

/// Regions that take more guesses than this to fill mostly cannot be filled at all.
constexpr solve::Nodes kRegionFillBudget = 1000;
/// On a board that is nearly empty, a search now and then loses its way for seconds.
constexpr solve::Nodes kSecondSolutionBudget = 20'000;
/// Of drawing regions, and of proposing a rule's constraints, for each cell.
constexpr Cost kRegionsPrice = 6000;
constexpr Cost kProposalPrice = 700;

std::optional<Draft> filled(GeometryPtr geometry, Rng& rng, std::optional<solve::Nodes> budget = {}) {
  std::optional<Digits> grid = geometry ? solve::random_grid(geometry, rng, budget) : std::nullopt;
  if (!grid) return std::nullopt;
  return Draft{{std::move(geometry), *grid}, std::move(*grid)};
}

std::optional<Draft> full_grid(const Kind& kind, Rng& rng, Cost& cost) {
  if (kind.variant->blocks != Blocks::Regions) return filled(plain_geometry(kind), rng);
  cost += kRegionsPrice * kind.size * kind.size;
  return filled(random_regions(kind, rng), rng, kRegionFillBudget);
}

std::optional<Draft> with_proposals(Draft full, Rng& rng, Cost& cost) {
  const Geometry& board = *full.puzzle.geometry;
  std::vector<Constraint> all;
  for (const Rule* rule : board.kind().variant->rules) {
    cost += kProposalPrice * board.cell_count();
    std::ranges::move(rule->propose(board, full.solution, rng), std::back_inserter(all));
  }
  if (all.empty()) return std::nullopt;
  full.puzzle.geometry = with_constraints(board, std::move(all));
  return full;
}

/// Whether the givens of one square grid have one solution by the classic rules alone.
bool stands_alone(const Puzzle& puzzle, const std::vector<Cell>& grid) {
  Puzzle alone{plain_geometry({puzzle.kind().size, puzzle.kind().boxes}), {}};
  for (const Cell cell : grid) alone.givens.push_back(puzzle.givens[cell]);
  return solve::count_solutions(alone, 2) == 1;
}

/// Whether the givens may have just one solution on the board of `variant`, with the constraints of `rules`
/// alone.
bool suffices(const Puzzle& puzzle, const Variant& variant, const std::vector<const Rule*>& rules) {
  // Without rules, two digits that are given nowhere can trade places.
  if (rules.empty() && puzzle.clue_count() < puzzle.kind().size - 1) return false;
  GeometryData data = data_of(*puzzle.geometry);
  data.kind.variant = &variant;
  std::erase_if(data.constraints,
                [&](const Constraint& one) { return std::ranges::count(rules, one.rule) == 0; });
  return solve::count_solutions({geometry_of(std::move(data)), puzzle.givens}, 2, kSecondSolutionBudget)
             .value_or(1) == 1;
}

}  // namespace

std::optional<Draft> make_draft(const Kind& kind, const Target& target, Rng& rng, Cost& cost) {
  std::optional<Draft> full = full_grid(kind, rng, cost);
  const std::vector<const Rule*>& rules = kind.variant->rules;
  if (!full || rules.empty()) return full;
  const auto has_rules = [](const Variant* part) { return !part->rules.empty(); };
  const bool has_two_sets = std::ranges::count_if(kind.variant->parts, has_rules) > 1;
  const ShapesDrafts* shaper = has_two_sets ? nullptr : rules.front()->as<ShapesDrafts>();
  return shaper != nullptr ? shaper->draft(*full, target, rng, cost)
                           : with_proposals(std::move(*full), rng, cost);
}

bool uses_its_board(const Puzzle& puzzle) {
  const Geometry& geometry = *puzzle.geometry;
  if (puzzle.kind().variant->grids.size() > 1) {
    const auto needs_neighbours = [&](const std::vector<Cell>& grid) { return !stands_alone(puzzle, grid); };
    return std::ranges::count_if(grids_of(geometry), needs_neighbours) >= 2;
  }
  const std::vector<const Rule*>& rules = puzzle.kind().variant->rules;
  const auto is_dug_away = [&](const Rule* rule) {
    return rule->traits().may_be_dug && std::ranges::count(geometry.rules(), rule) == 0;
  };
  if (std::ranges::any_of(rules, is_dug_away)) return false;
  // So many givens were asked for, and they leave nothing for other rules to do.
  const Variant& variant = *puzzle.kind().variant;
  if (puzzle.clue_count() * 2 > geometry.cell_count()) return true;
  if (variant.parts.empty()) {
    if (!rules.empty()) return !suffices(puzzle, variant, {});
    return variant.has_only_houses() || !suffices(puzzle, classic_variant(), {});
  }
  // Regions cannot be left out, as the solution would not suit the boxes.
  return std::ranges::none_of(variant.parts, [&](const Variant* part) {
    return part->blocks == variant.blocks && suffices(puzzle, *part, part->rules);
  });
}

}  // namespace gridpress::generate
