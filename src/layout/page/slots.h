#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/diagnostic.h"
#include "layout/page/context.h"

namespace gridpress::layout {

enum class GridUse : std::uint8_t { Puzzle, Answer, Blank };

/// The room that each grid has for its captions: heights above and below it, and a width after it.
struct CaptionRoom {
  double above = 0;
  double below = 0;
  double beside = 0;
  double word = 0;  ///< Between a wordoku and what stands below it. Arranging adds this one.

  bool operator==(const CaptionRoom&) const = default;
};

/// Equal slots spread over an area: each a square grid with its captions.
struct Arrangement : CaptionRoom {
  int columns = 1;
  int rows = 1;
  double side = 0;  ///< Of a grid.
  Rect area;
  double gap = 0;          ///< The least between columns.
  int vacant = 0;          ///< Slots at the end of the last row that are never used.
  bool is_taller = false;  ///< Its area is the request's `taller`.
  bool is_cards = false;   ///< Each slot is in the middle of an equal part of the area, to be cut out.

  bool operator==(const Arrangement&) const = default;
  int count() const { return columns * rows - vacant; }
  double slot_height() const { return above + side + word + below; }
  /// In reading order, with x counted from where lines start, as PagePlan::put takes it.
  Rect slot(int index) const;
};

/// What is to be arranged.
struct SlotRequest {
  Kind kind;
  const book::SectionLook& look;
  GridUse use = GridUse::Puzzle;
  Rect area;
  CaptionRoom captions;
  /// Other places for the captions, taken if that makes the grids clearly larger.
  std::vector<CaptionRoom> tighter;
  /// The area without a running head, taken where grids are smaller than the template likes them.
  std::optional<Rect> taller;
  /// Of grids, in place of the section's layout and the template's.
  std::optional<int> count;
};

/// How many slots a page gets for so many puzzles, if it can hold `full`: a few puzzles get larger grids.
int slots_for(int puzzles, int full);

/// The side of the smallest grid that holds such a puzzle, with its pencil marks or sums.
double least_puzzle_side(const Context& context, const Kind& kind, const book::SectionLook& look);
/// The side of the smallest legible grid, and of the smallest that the template is content with.
double least_grid(const Context& context, const SlotRequest& request);
double comfortable_grid(const Context& context, const SlotRequest& request);

/// What `arrange` gives, however small the grids.
Arrangement best_arrangement(const Context& context, const SlotRequest& request);

/// The section's layout, or else the template's for this kind, area and printer. Small cells get a warning
/// in `diagnostics`; grids too small to print throw Error (BadInput).
Arrangement arrange(const Context& context, const SlotRequest& request, Diagnostics& diagnostics);

}  // namespace gridpress::layout
