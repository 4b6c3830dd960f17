#include "render/outlines.h"

#include <span>

#include "text/embedding.h"

namespace gridpress::render {

draw::Path outline_of(const text::Run& run, const text::Glyph& glyph, draw::Point origin) {
  const draw::Transform placed = draw::Transform::at({glyph.x, glyph.y}, run.size)
                                     .then({.c = -run.slant})
                                     .then(draw::Transform::at(origin));
  draw::Path path;
  text::trace_outline(*run.font, glyph.id, [&](char command, std::span<const float> ems) {
    const auto point = [&](std::size_t i) { return placed(draw::Point{ems[2 * i], ems[2 * i + 1]}); };
    if (command == 'M') path.move_to(point(0));
    if (command == 'L') path.line_to(point(0));
    if (command == 'Q') path.quadratic_to(point(0), point(1));
    if (command == 'C') path.curve_to(point(0), point(1), point(2));
    if (command == 'Z') path.close();
  });
  return path;
}

}  // namespace gridpress::render
