#pragma once

#include <functional>
#include <optional>

#include "draw/canvas.h"

namespace gridpress::draw {

/// An item as it lands on the page. Exactly one of the four pointers is set. On a packed canvas it holds only
/// during the visit.
struct Mark {
  const Shape* shape = nullptr;
  const Text* text = nullptr;
  const Picture* picture = nullptr;
  const Link* link = nullptr;

  Rect bounds;             ///< Around its ink, strokes included, after clipping. Text counts whole.
  Transform transform;     ///< From the item's coordinates to the page's.
  int depth = 0;           ///< The number of groups around it.
  bool is_hidden = false;  ///< Text that is clipped, which a printer's checks still find.
};

/// Visits the items in painting order, entering groups. Text without ink and drawing that is clipped away
/// are passed over.
void for_each_mark(const Canvas& canvas, const std::function<void(const Mark&)>& visit);

/// The box around all that is painted; nothing for a blank canvas.
std::optional<Rect> ink_bounds(const Canvas& canvas);

}  // namespace gridpress::draw
