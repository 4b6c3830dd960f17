#include "layout/puzzles/level_marks.h"

#include <cmath>
#include <numbers>
#include <vector>

namespace gridpress::layout {
namespace {

constexpr int kMarkCount = static_cast<int>(kNames<logic::Level>.size());

/// From one mark to the next, in their own widths.
double mark_pitch(book::LevelMarks marks) { return marks == book::LevelMarks::Stars ? 1.12 : 1.35; }

Path mark_shape(book::LevelMarks marks, const Rect& box) {
  if (marks == book::LevelMarks::Dots) return Path().ellipse(box);
  if (marks == book::LevelMarks::Squares) return Path().rect(box);
  std::vector<Point> corners;
  for (int corner = 0; corner < 10; ++corner) {
    const double angle = corner * std::numbers::pi / 5;
    const double radius = box.width * (corner % 2 == 0 ? 0.525 : 0.25);
    corners.push_back(box.centre() +
                      Point{radius * std::sin(angle), box.height * 0.04 - radius * std::cos(angle)});
  }
  return Path().polygon(corners);
}

}  // namespace

double level_marks_width(const Context& context, double height) {
  const book::LevelMarks marks = context.style.captions.marks;
  return marks == book::LevelMarks::None ? 0 : height * (1 + (kMarkCount - 1) * mark_pitch(marks));
}

void draw_level_marks(Canvas& canvas, const Context& context, logic::Level level, const Rect& box) {
  const book::LevelMarks marks = context.style.captions.marks;
  if (marks == book::LevelMarks::None) return;
  draw::Stroke pen = context.pen(box.height * 0.09, context.style.colors.accent);
  if (marks == book::LevelMarks::Stars) pen.join = draw::Join::Round;
  for (int index = 0; index < kMarkCount; ++index) {
    const Rect mark =
        context.within(box, {index * mark_pitch(marks) * box.height, 0, box.height, box.height});
    const bool solid = index <= static_cast<int>(level);
    canvas.add(draw::Shape{mark_shape(marks, mark.inset(pen.width / 2)),
                           solid ? std::optional(pen.color) : std::nullopt, pen});
  }
}

}  // namespace gridpress::layout
