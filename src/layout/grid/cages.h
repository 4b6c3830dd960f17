#pragma once

#include <vector>

#include "layout/grid/outline.h"
#include "layout/page/context.h"

namespace gridpress::layout {

/// Draws cages as dashed outlines inside their cells, each open at the corner that holds its sum.
class CagePainter {
 public:
  CagePainter(const Context& context, const book::Symbols& symbols, int size, double cell, double weight);

  /// `origin` is the top left corner of the first cell.
  void draw(Canvas& canvas, const Geometry& geometry, Point origin) const;

  /// The smallest cell with room for both a sum and a digit.
  static double least_cell(const Context& context);

 private:
  /// Where the sum stands, at the first corner of its cage.
  Rect sum_box(const text::Line& sum, Point corner) const;
  void add_open_loop(Path& path, const Loop& loop, const Rect& gap) const;

  double cell_steps_;
  double step_;  ///< In points. The other lengths here are in steps.
  draw::Stroke pen_;
  std::vector<text::Line> sums_;
};

}  // namespace gridpress::layout
