#pragma once

#include <vector>

#include "draw/document.h"

namespace gridpress::layout {

/// A page that lies on a table.
struct LoosePage {
  const draw::Page* page = nullptr;
  draw::Rect room;     ///< It is as large as fits in here, before it is turned
  double degrees = 0;  ///< clockwise about its middle.
};

/// From the bottom of the pile up. The pages cast soft shadows on one another, and on a plain `ground`.
void draw_pile(draw::Canvas& canvas, const std::vector<LoosePage>& pile, draw::Color ground);

}  // namespace gridpress::layout
