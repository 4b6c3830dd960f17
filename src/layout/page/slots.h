#pragma once

#include <cstdint>
#include <optional>

#include "base/diagnostic.h"
#include "layout/page/context.h"

namespace gridpress::layout {

enum class GridUse : std::uint8_t { Puzzle, Answer, Blank };

/// Equal slots spread over an area: each a square grid with room above and below it.
struct Arrangement {
  int columns = 1;
  int rows = 1;
  double side = 0;  ///< Of a grid.
  double above = 0;
  double below = 0;
  Rect area;
  int vacant = 0;  ///< Slots at the end of the last row that are never used.

  bool operator==(const Arrangement&) const = default;
  int count() const { return columns * rows - vacant; }
  /// In reading order, with x counted from where lines start, as PagePlan::put takes it.
  Rect slot(int index) const;
};

/// What is to be arranged. `above` and `below` are the heights of the captions.
struct SlotRequest {
  Kind kind;
  const book::SectionLook& look;
  GridUse use = GridUse::Puzzle;
  Rect area;
  double above = 0;
  double below = 0;
};

/// The section's layout, or else the template's for this kind, area and printer. Small cells get a warning
/// in `diagnostics`; grids too small to print throw Error (BadInput).
Arrangement arrange(const Context& context, const SlotRequest& request, Diagnostics& diagnostics);

}  // namespace gridpress::layout
