#pragma once

#include <vector>

#include "layout/context.h"
#include "layout/outline.h"

namespace gridpress::layout {

/// Draws cages as dashed outlines inside their cells, each open at the corner that holds its sum.
class CagePainter {
 public:
  CagePainter(const Context& context, const book::Symbols& symbols, int size, double cell, double weight);

  void draw(Canvas& canvas, const Geometry& geometry, const Lattice& lattice) const;

  /// The smallest cell with room for both a sum and a digit.
  static double least_cell(const Context& context);

 private:
  /// Draws the sum, and adds the loop to `path` with a gap around it.
  void open_at_sum(Canvas& canvas, Path& path, const Loop& loop, int sum) const;

  double cell_;
  double inset_;
  draw::Stroke pen_;
  std::vector<text::Line> sums_;
};

}  // namespace gridpress::layout
