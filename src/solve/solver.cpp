#include "solve/solver.h"

#include <algorithm>
#include <memory>

#include "solve/search.h"

namespace gridpress::solve {
namespace {

/// Puzzles mostly come in runs that share a geometry, so each thread keeps its latest search.
Search& search_on(const GeometryPtr& geometry) {
  thread_local GeometryPtr latest;
  thread_local std::unique_ptr<Search> search;
  if (geometry != latest) {
    search = make_search(*geometry);
    latest = geometry;
  }
  return *search;
}

Nodes budget_for(const Geometry& geometry, std::optional<Nodes> budget) {
  return budget ? *budget : default_budget(geometry);
}

}  // namespace

Nodes default_budget(const Geometry& geometry) {
  // A guess costs about as much as the square of the cells.
  const Nodes cells = std::max(geometry.cell_count(), 81);
  return 40'000'000'000 / (cells * cells);
}

Result solve(const Puzzle& puzzle, std::optional<Nodes> budget) {
  Result result;
  const SearchResult found =
      search_on(puzzle.geometry)
          .count(puzzle.givens, 2, budget_for(*puzzle.geometry, budget), &result.solutions);
  if (!found.ran_out)
    result.status = std::array{Status::None, Status::Unique, Status::Multiple}[found.solutions];
  return result;
}

std::optional<std::int64_t> count_solutions(const Puzzle& puzzle, std::int64_t limit,
                                            std::optional<Nodes> budget) {
  if (limit <= 0) return 0;
  const SearchResult found =
      search_on(puzzle.geometry).count(puzzle.givens, limit, budget_for(*puzzle.geometry, budget), nullptr);
  return found.ran_out ? std::nullopt : std::optional(found.solutions);
}

std::optional<bool> is_minimal(const Puzzle& puzzle, const Digits& solution, std::optional<Nodes> budget) {
  Search& search = search_on(puzzle.geometry);
  Nodes left = budget_for(*puzzle.geometry, budget);
  Digits givens = puzzle.givens;
  bool is_decided = true;
  for (int cell = 0; cell < puzzle.geometry->cell_count(); ++cell) {
    if (givens[cell] == kBlank) continue;
    givens[cell] = kBlank;
    const SearchResult found = search.find_other(givens, solution, cell, left);
    givens[cell] = solution[cell];
    left -= found.nodes;
    if (found.solutions == 0 && !found.ran_out) return false;
    is_decided &= !found.ran_out;
  }
  return is_decided ? std::optional(true) : std::nullopt;
}

std::optional<Digits> random_grid(const GeometryPtr& geometry, Rng& rng, std::optional<Nodes> budget) {
  Search& search = search_on(geometry);
  Digits grid;
  // An unlucky early guess can take very long to undo, so short runs are tried first.
  Nodes run = Nodes{2} * geometry->cell_count();
  for (Nodes left = budget_for(*geometry, budget); left > 0; left -= run, run += run / 8) {
    const SearchResult found = search.fill(rng, std::min(run, left), grid);
    if (found.solutions > 0) return grid;
    if (!found.ran_out) break;
  }
  return std::nullopt;
}

}  // namespace gridpress::solve
