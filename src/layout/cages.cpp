#include "layout/cages.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "layout/symbols.h"

namespace gridpress::layout {
namespace {

/// The type size of sums as a share of the cell, at the most.
constexpr double kLargestSum = 0.31;

}  // namespace

// An edge is a whole number of cells long, give or take two insets. So if the dashes repeat every one or
// two insets, and these divide the cell, a dash that bends round one corner bends round all of them.
CagePainter::CagePainter(const Context& context, const book::Symbols& symbols, int size, double cell,
                         double weight)
    : cell_(cell), inset_(cell / (cell > 28 ? 10 : 8)), pen_(context.pen(weight, context.style.colors.grid)) {
  const double period = inset_ > 3.5 * pen_.width ? inset_ : 2 * inset_;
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

void CagePainter::draw(Canvas& canvas, const Geometry& geometry, const Lattice& lattice) const {
  Path path;
  for (const Cage& cage : geometry.cages()) {
    const std::vector<Loop> loops = trace_outline(geometry, cage.cells, lattice, inset_);
    open_at_sum(canvas, path, loops.front(), cage.sum);
    for (auto loop = loops.begin() + 1; loop != loops.end(); ++loop) {
      const Point edge = loop->back() - loop->front();
      path.move_to(loop->front() + edge * (pen_.dash / 2 / std::hypot(edge.x, edge.y)));
      for (const Point corner : *loop) path.line_to(corner);
      path.close();
    }
  }
  if (!path.empty()) canvas.stroke(std::move(path), pen_);
}

void CagePainter::open_at_sum(Canvas& canvas, Path& path, const Loop& loop, int sum) const {
  const text::Line& line = sums_.at(sum);
  const text::Extent ink = line.ink();
  const Point corner = loop.front();
  const double overhang = pen_.width / 2;
  const Rect box{corner.x - overhang, corner.y - overhang, ink.width(), ink.height()};
  canvas.symbol(line, box.centre(), pen_.color);

  // The line takes up again where a dash would have begun anyway.
  const double period = pen_.dash + pen_.gap;
  const auto past = [&](double length) {
    return std::ceil((length + line.size * 0.1 + pen_.dash / 2) / period) * period - pen_.dash / 2;
  };
  path.move_to({corner.x + past(box.right() - corner.x), corner.y});
  for (auto next = loop.begin() + 1; next != loop.end(); ++next) path.line_to(*next);
  path.line_to({corner.x, corner.y + past(box.bottom() - corner.y)});
}

}  // namespace gridpress::layout
