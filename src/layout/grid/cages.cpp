#include "layout/grid/cages.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "layout/grid/symbols.h"

namespace gridpress::layout {
namespace {

/// The type size of sums as a share of the cell, at the most.
constexpr double kLargestSum = 0.31;
/// How far down a sum may reach in its cell before it meets the digit.
constexpr double kSumFloor = 0.3;

/// Outlines are measured in steps. Every point then has whole coordinates, which keeps files small.
constexpr int kInsetSteps = 10;

}  // namespace

// An edge is a whole number of cells long, give or take two insets. So if the dashes repeat every one or
// two insets, and these divide the cell, a dash that bends round one corner bends round all of them.
CagePainter::CagePainter(const Context& context, const book::Symbols& symbols, int size, double cell,
                         double weight)
    : cell_steps_(kInsetSteps * (cell > 28 ? 10 : 8)),
      step_(cell / cell_steps_),
      pen_(context.pen(weight, context.style.colors.grid)) {
  // Rounded up, so that no printer measures it a hair too thin.
  pen_.width = std::ceil(pen_.width / step_ * 100 + 0.1) / 100;
  const double period = kInsetSteps * (kInsetSteps > 3.5 * pen_.width ? 1 : 2);
  pen_.dash = period * 0.6;
  pen_.gap = period * 0.4;
  // In a large cell a sum need not grow along, and leaves the room to the solver's notes.
  const double type_size = std::max(context.smallest_type(), std::min(cell * 0.27, 4 + cell * 0.14));
  const text::Style type = context.digit_type(type_size, false);
  for (int sum = 0; sum <= size * (size + 1) / 2; ++sum) {
    sums_.push_back(text::shape(numeral(context.words, symbols, sum), type));
  }
}

double CagePainter::least_cell(const Context& context) { return context.smallest_type() / kLargestSum; }

void CagePainter::draw(Canvas& canvas, const Geometry& geometry, Point origin) const {
  const draw::Transform to_page = draw::Transform::at(origin, step_);
  Path path;
  for (const Cage& cage : geometry.cages()) {
    const std::vector<Loop> loops = trace_outline(geometry, cage.cells, {{}, cell_steps_}, kInsetSteps);
    const text::Line& sum = sums_.at(cage.sum);
    const Rect box = sum_box(sum, loops.front().front());
    canvas.symbol(sum, to_page(box.centre()), pen_.color);
    add_open_loop(path, loops.front(), box.inset(-box.height * 0.15));
    for (auto loop = loops.begin() + 1; loop != loops.end(); ++loop) {
      const Point edge = loop->back() - loop->front();
      path.move_to(loop->front() + edge * (pen_.dash / 2 / std::hypot(edge.x, edge.y)));
      for (const Point corner : *loop) path.line_to(corner);
      path.close();
    }
  }
  if (path.empty()) return;
  Canvas outlines;
  outlines.stroke(std::move(path), pen_);
  canvas.place(draw::make_group(std::move(outlines)), to_page);
}

Rect CagePainter::sum_box(const text::Line& sum, Point corner) const {
  const text::Extent ink = sum.ink();
  const double height = ink.height() / step_;
  const double overhang = std::max(pen_.width / 2, kInsetSteps + height - kSumFloor * cell_steps_);
  return {corner.x - overhang, corner.y - overhang, ink.width() / step_, height};
}

void CagePainter::add_open_loop(Path& path, const Loop& loop, const Rect& gap) const {
  // The line takes up again where a dash would have begun anyway.
  const double period = pen_.dash + pen_.gap;
  const auto past = [&](double length) {
    return std::ceil((length + pen_.dash / 2) / period) * period - pen_.dash / 2;
  };
  const Point corner = loop.front();
  path.move_to({corner.x + past(gap.right() - corner.x), corner.y});
  for (auto next = loop.begin() + 1; next != loop.end(); ++next) path.line_to(*next);
  path.line_to({corner.x, corner.y + past(gap.bottom() - corner.y)});
}

}  // namespace gridpress::layout
