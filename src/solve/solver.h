#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/rng.h"
#include "grid/puzzle.h"

// Solving by search, for any geometry. Givens that clash simply have no solution.
namespace gridpress::solve {

/// A search's budget: the number of guesses that it may make.
using Nodes = std::int64_t;

/// A few seconds' worth on any board.
Nodes default_budget(const Geometry& geometry);

enum class Status : std::uint8_t { Unique, Multiple, None, Unknown };
constexpr auto names_of(Status) { return std::array{"unique", "multiple", "none", "unknown"}; }

struct Result {
  Status status = Status::Unknown;
  /// One if unique and two if multiple. An unknown puzzle may have one as well.
  std::vector<Digits> solutions;
};

/// Without a budget, these functions use the default one.
Result solve(const Puzzle& puzzle, std::optional<Nodes> budget = {});

/// The number of solutions, counted no further than `limit`. Nothing if the budget ran out.
std::optional<std::int64_t> count_solutions(const Puzzle& puzzle, std::int64_t limit,
                                            std::optional<Nodes> budget = {});

/// Whether every clue is needed to keep `solution` the only one. Nothing if the budget ran out.
std::optional<bool> is_minimal(const Puzzle& puzzle, const Digits& solution,
                               std::optional<Nodes> budget = {});

/// A full grid, filled afresh; any grid may come up. Nothing if the board has none, as happens with
/// some jigsaw regions, or if the budget ran out.
std::optional<Digits> random_grid(const GeometryPtr& geometry, Rng& rng, std::optional<Nodes> budget = {});

}  // namespace gridpress::solve
