#pragma once

#include <optional>
#include <span>

#include "layout/grid/grid_painter.h"

namespace gridpress::layout {

/// The rows and columns of a board that a figure shows.
struct Excerpt {
  Position first;
  int rows = 0;
  int columns = 0;

  static Excerpt whole(const Geometry& geometry) { return {{}, geometry.span(), geometry.span()}; }
  /// The smallest that holds the cells.
  static Excerpt around(const Geometry& geometry, std::span<const Cell> cells);
  /// The same with the whole of their blocks.
  static Excerpt blocks_around(const Geometry& geometry, std::span<const Cell> cells);

  bool contains(Position position) const;
};

/// What the numbers of rows and columns take, to the left of a grid and above it.
double label_room(const Context& context);
/// `grid` is the box around the excerpt, and `pitch` goes from one of its cells to the next.
void draw_labels(Canvas& canvas, const Context& context, const Excerpt& excerpt, const Rect& grid,
                 double pitch);

/// A grid, or a part of one, as the ground of an illustration. Its top left corner is (0, 0).
class GridFigure {
 public:
  /// The rows and columns are numbered if `is_labelled`. The geometry must outlive the figure.
  GridFigure(const Context& context, const Geometry& geometry, const book::Symbols& symbols,
             const Excerpt& excerpt, double cell_side, bool is_labelled);

  /// The side of the largest cells at which a labelled excerpt fits the room.
  static double fitting_cell(const Context& context, const Excerpt& excerpt, const Rect& room);
  /// The side of the cells at which a square excerpt without labels is `side` wide.
  static double cell_to_fill(const Context& context, const Geometry& geometry, const Excerpt& excerpt,
                             double side);

  const GridPainter& painter() const { return painter_; }
  double width() const { return grid_.right(); }
  double height() const { return grid_.bottom(); }
  bool shows(Cell cell) const { return excerpt_.contains(geometry_.position(cell)); }
  Rect box(Cell cell) const { return painter_.cell_box(corner_, cell); }

  /// The colour of the cells that `draw` tints: darker than any that the variant shades.
  Color tint() const;
  /// The empty grid.
  void draw(Canvas& canvas, std::span<const Cell> tinted) const;

 private:
  const Context& context_;
  const Geometry& geometry_;
  Excerpt excerpt_;
  GridPainter painter_;
  Point corner_;  ///< Of the whole board.
  Rect grid_;     ///< Around the excerpt and its outer lines.
};

}  // namespace gridpress::layout
