#pragma once

#include <span>
#include <string>
#include <vector>

#include "grid/marks.h"
#include "layout/grid/grid_measures.h"
#include "layout/grid/outline.h"

namespace gridpress::layout {

/// Draws those marks of constraints that grids of one size have room for. `origin` is the spot (0, 0).
class MarkPainter {
 public:
  MarkPainter(const Context& context, const book::Symbols& symbols, int size, const GridMeasures& measures);

  /// The grey ones, which go under the lines of the grid.
  void draw_ground(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks,
                   Point origin) const;
  /// All the others.
  void draw(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks, Point origin) const;

 private:
  Point on_page(mark::Spot spot, Point origin) const {
    return origin + Point{spot.x, spot.y} * measures_.pitch;
  }
  void draw_line(Canvas& canvas, const mark::Line& line, Point origin, double width, Color color) const;
  /// Those that lie on the borders of cells: dots, bars and chevrons.
  void draw_border_marks(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks,
                         Point origin) const;
  void draw_heavy_outlines(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks,
                           Point origin) const;
  /// With their labels, and any others.
  void draw_dashed_outlines(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks,
                            Point origin) const;
  /// One that stands on a dashed outline. Returns the box of its ink.
  Rect draw_label(Canvas& canvas, const Geometry& geometry, const mark::Label& label, Point origin) const;
  /// One that stands in the corner of a heavy outline.
  void draw_heavy_label(Canvas& canvas, const Geometry& geometry, const mark::Label& label,
                        Point origin) const;
  std::string label_text(const mark::Label& label) const;
  void add_open_loop(Path& path, const Loop& loop, const Rect& gap) const;
  void add_closed_loop(Path& path, const Loop& loop) const;

  const Context& context_;
  book::Symbols symbols_;
  GridMeasures measures_;
  draw::Stroke rim_;
  double cell_steps_;
  double step_;  ///< In points. Dashed outlines and the boxes of their labels are in steps.
  draw::Stroke dashes_;
  text::Style label_type_;
  std::vector<text::Line> small_numbers_;  ///< From 0, shaped once.
};

}  // namespace gridpress::layout
