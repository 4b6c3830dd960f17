#pragma once

#include <optional>

#include "grid/puzzle.h"
#include "layout/grid/grid_measures.h"
#include "layout/grid/mark_painter.h"
#include "layout/grid/outline.h"
#include "layout/grid/symbols.h"
#include "layout/page/context.h"

namespace gridpress::layout {

/// Draws grids of one kind at one size. Making it is the costly part, so keep it; threads may share it.
/// `corner` is the top left of the square that holds all of a grid's ink. Grids are never mirrored.
class GridPainter {
 public:
  GridPainter(const Context& context, const Kind& kind, const book::Symbols& symbols, double side);

  double side() const { return side_; }
  double cell_side() const { return measures_.cell; }
  const GridMeasures& measures() const { return measures_; }
  /// Whether shading or grey marks, and the lines that go with them, lie inside cells.
  bool has_marks_in_cells() const { return measures_.has_grey_marks || !shading_->empty(); }

  /// The same grid with a wordoku's letters and its marked line. The word must outlive it.
  GridPainter lettered(const book::HiddenWord& word) const;

  /// A book's puzzle and its answer. A wordoku also takes the `word_room` under its grid.
  void puzzle(Canvas& canvas, Point corner, const book::Entry& entry, bool with_pencil_marks) const;
  void answer(Canvas& canvas, Point corner, const book::Entry& entry, std::optional<Color> found = {}) const;

  /// The grid with its givens.
  void puzzle(Canvas& canvas, Point corner, const Puzzle& puzzle) const;
  /// The givens bold and the rest regular, and in the colour `found`. Marks are left out if cells are too
  /// small for them.
  void answer(Canvas& canvas, Point corner, const Puzzle& puzzle, const Digits& solution,
              std::optional<Color> found = {}) const;
  /// In each empty cell, the digits that no given rules out.
  void pencil_marks(Canvas& canvas, Point corner, const Puzzle& puzzle) const;

  // The layers, from the bottom, for figures that put something between them.
  /// The marks of diagonals, windows and a hidden word.
  void shading(Canvas& canvas, Point corner) const;
  /// Cell lines, block outlines and the marks of constraints. Labels stay inside the `window`, if there is
  /// one.
  void lines(Canvas& canvas, Point corner, const Geometry& geometry,
             const std::optional<Rect>& window = {}) const;
  void symbol(Canvas& canvas, const Rect& cell, Digit digit, bool bold, Color color = draw::kBlack) const;
  void candidate(Canvas& canvas, const Rect& cell, Digit digit, Color color = draw::kBlack) const;

  /// Between the middles of the cell's lines.
  Rect cell_box(Point corner, Cell cell) const;
  /// The square in which `candidate` puts that digit.
  Rect candidate_box(const Rect& cell, Digit digit) const;

  using Content = GridContent;
  /// The side of the smallest such grid that needs no type under the smallest allowed.
  static double least_side(const Context& context, const Kind& kind, const book::Symbols& symbols,
                           Content content);

 private:
  CellGrid cell_grid(Point corner) const;
  Canvas fixed_lines() const;
  Canvas fixed_shading() const;
  /// White over any artwork, and the template's tinted boxes. Figures have tints of their own instead.
  Canvas fixed_ground(const book::Symbols& symbols) const;

  const Context& context_;
  GeometryPtr plain_;
  book::Symbols numerals_;  ///< For sums.
  double side_;
  GridMeasures measures_;
  MarkPainter marks_;
  SymbolFace regular_;
  SymbolFace bold_;
  SymbolFace small_;
  draw::Group lines_;
  draw::Group shading_;
  draw::Group ground_;
  const book::HiddenWord* word_ = nullptr;
};

}  // namespace gridpress::layout
