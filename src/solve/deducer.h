#pragma once

#include <memory>
#include <span>

#include "grid/geometry.h"
#include "solve/toolbox.h"

namespace gridpress::solve {

/// Solves forward with a toolbox short of Search, and keeps no steps, which makes it far cheaper
/// than a grader. What it derives holds in every solution. Each thread needs its own.
class Deducer {
 public:
  virtual ~Deducer() = default;

  /// Whether the toolbox fills all of `cells`. The givens must have a solution.
  virtual bool derives(const Digits& givens, std::span<const Cell> cells, Toolbox toolbox) = 0;

  /// Whether the toolbox fills the whole board.
  virtual bool finishes(const Digits& givens, Toolbox toolbox) = 0;
};

std::unique_ptr<Deducer> make_deducer(const Geometry& geometry);

}  // namespace gridpress::solve
