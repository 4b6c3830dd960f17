#pragma once

#include <optional>

#include "explain/diagram.h"
#include "layout/grid/grid_figure.h"
#include "layout/page/flow.h"

namespace gridpress::layout {

/// A drawing whose top left corner is (0, 0).
struct Figure {
  draw::Group drawing;
  double width = 0;
  double height = 0;
  Color tint{};  ///< Of the area to look at, if it has one.

  /// Puts it at the top of `box`, in the middle.
  void place(Canvas& canvas, const Rect& box) const {
    canvas.place(drawing, draw::Transform::at({box.centre().x - width / 2, box.y}));
  }
};

/// How much of the board a diagram shows, and how large.
struct Framing {
  Excerpt excerpt;
  double cell_side = 0;
};

/// About `wish` wide, but larger, up to `room`, or else cropped, where the type would be too small.
/// Nothing if even that does not help.
std::optional<Framing> frame_diagram(const Context& context, const Geometry& geometry,
                                     const book::Symbols& symbols, const explain::StepDiagram& diagram,
                                     double wish, const Rect& room);

Figure draw_diagram(const Context& context, const logic::Board& board, const book::Symbols& symbols,
                    const explain::StepDiagram& diagram, const Framing& framing);

}  // namespace gridpress::layout
