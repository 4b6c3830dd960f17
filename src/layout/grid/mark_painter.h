#pragma once

#include <span>
#include <vector>

#include "grid/marks.h"
#include "layout/grid/outline.h"
#include "layout/page/context.h"

namespace gridpress::layout {

/// Draws the marks of constraints on grids of one size. `origin` is the top left corner of the first cell.
class MarkPainter {
 public:
  /// `weight` is that of outlines.
  MarkPainter(const Context& context, const book::Symbols& symbols, int size, double cell, double weight);

  /// The grey lines, which go under the lines of the grid.
  void draw_ground(Canvas& canvas, std::span<const mark::Mark> marks, Point origin) const;
  /// All the others.
  void draw(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks, Point origin) const;

  /// The smallest cell with room for both a label and a digit.
  static double least_labelled_cell(const Context& context);

 private:
  Point on_page(mark::Spot spot, Point origin) const { return origin + Point{spot.x, spot.y} * cell_; }
  void draw_line(Canvas& canvas, const mark::Line& line, Point origin) const;
  void draw_dot(Canvas& canvas, const mark::Dot& dot, Point origin) const;
  /// Returns the box of its ink.
  Rect draw_label(Canvas& canvas, const Geometry& geometry, const mark::Label& label, Point origin) const;
  void add_open_loop(Path& path, const Loop& loop, const Rect& gap) const;
  void add_closed_loop(Path& path, const Loop& loop) const;

  const Context& context_;
  book::Symbols symbols_;
  double cell_;
  draw::Stroke rim_;
  double cell_steps_;
  double step_;  ///< In points. Outlines and the boxes of labels are in steps.
  draw::Stroke dashes_;
  text::Style label_type_;
  std::vector<text::Line> small_numbers_;  ///< From 0, shaped once.
};

}  // namespace gridpress::layout
