#pragma once

#include <cstdint>

#include "grid/geometry.h"
#include "layout/page/context.h"

namespace gridpress::layout {

/// Of a spaced cell with its gap, the cell takes this much.
inline constexpr double kSpacedShare = 0.72;

enum class GridContent : std::uint8_t { Puzzle, Answer, Candidates };

/// How a grid of one kind and size shares its room among lines, marks and symbols. Marks for which the cells
/// are too small are left out, which only an answer or a picture can afford.
struct GridMeasures {
  /// `side` is that of the square that holds all of the grid's ink.
  GridMeasures(const Context& context, const Geometry& plain, const book::Symbols& symbols, double side);

  /// The side of the smallest such grid that needs no type under the smallest allowed.
  static double least_side(const Context& context, const Geometry& plain, const book::Symbols& symbols,
                           GridContent content);

  bool is_spaced() const { return cell < pitch; }

  book::LineWeights weights;
  double pitch = 0;  ///< From one cell to the next.
  double cell = 0;   ///< Between the middles of a cell's lines.
  bool has_labels = false;
  bool has_grey_marks = false;    ///< A shaded cell would pass for one.
  bool has_border_marks = false;  ///< On the lines between cells, or in the gaps.

  double symbol_side = 0;  ///< Of the cell that would suit the symbols.
  double symbol_drop = 0;  ///< How far they stand under the middle.

  // Candidates stand in rows, in the part of a cell that marks leave free.
  int candidate_columns = 0;
  int candidate_rows = 0;
  double candidate_pitch = 0;
  double candidate_drop = 0;
};

}  // namespace gridpress::layout
