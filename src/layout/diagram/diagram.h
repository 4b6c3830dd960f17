#pragma once

#include <optional>

#include "layout/diagram/scene.h"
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
std::optional<Framing> frame_scene(const Context& context, const Geometry& geometry,
                                   const book::Symbols& symbols, const Scene& scene, double wish,
                                   const Rect& room);

Figure draw_scene(const Context& context, const logic::Board& board, const book::Symbols& symbols,
                  const Scene& scene, const Framing& framing);

/// What each of the scene's marks means, in rows of at most `width`: one a row, unless packed.
Figure draw_scene_key(const Context& context, const book::Symbols& symbols, const Scene& scene, Color tint,
                      double width, bool is_packed);

}  // namespace gridpress::layout
