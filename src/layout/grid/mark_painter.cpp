#include "layout/grid/mark_painter.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <variant>

#include "layout/grid/symbols.h"

namespace gridpress::layout {
namespace {

/// The type size of labels as a share of the cell, at the most.
constexpr double kLargestLabel = 0.31;
/// How far down a label may reach in its cell before it meets the digit.
constexpr double kLabelFloor = 0.3;

/// Outlines are measured in steps. Every point then has whole coordinates, which keeps files small.
constexpr int kInsetSteps = 10;

}  // namespace

// An edge is a whole number of cells long, give or take two insets. So if the dashes repeat every one or
// two insets, and these divide the cell, a dash that bends round one corner bends round all of them.
MarkPainter::MarkPainter(const Context& context, const book::Symbols& symbols, int size, double cell,
                         double weight)
    : context_(context),
      symbols_(symbols),
      cell_(cell),
      rim_(context.pen(weight, context.style.colors.grid)),
      cell_steps_(kInsetSteps * (cell > 28 ? 10 : 8)),
      step_(cell / cell_steps_),
      dashes_(rim_) {
  // Rounded up, so that no printer measures it a hair too thin.
  dashes_.width = std::ceil(dashes_.width / step_ * 100 + 0.1) / 100;
  const double period = kInsetSteps * (kInsetSteps > 3.5 * dashes_.width ? 1 : 2);
  dashes_.dash = period * 0.6;
  dashes_.gap = period * 0.4;
  // In a large cell a label need not grow along, and leaves the room to the solver's notes.
  const double type_size = std::max(context.smallest_type(), std::min(cell * 0.27, 4 + cell * 0.14));
  label_type_ = context.digit_type(type_size, false);
  for (int number = 0; number <= size * (size + 1) / 2; ++number) {
    small_numbers_.push_back(text::shape(numeral(context.words, symbols, number), label_type_));
  }
}

double MarkPainter::least_labelled_cell(const Context& context) {
  return context.smallest_type() / kLargestLabel;
}

void MarkPainter::draw_ground(Canvas& canvas, std::span<const mark::Mark> marks, Point origin) const {
  for (const mark::Mark& mark : marks) {
    if (const auto* line = std::get_if<mark::Line>(&mark); line != nullptr && line->is_grey)
      draw_line(canvas, *line, origin);
  }
}

void MarkPainter::draw(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks,
                       Point origin) const {
  std::map<Cell, Rect> labels;
  for (const mark::Mark& mark : marks) {
    if (const auto* label = std::get_if<mark::Label>(&mark))
      labels[label->cell] = draw_label(canvas, geometry, *label, origin);
    if (const auto* line = std::get_if<mark::Line>(&mark); line != nullptr && !line->is_grey)
      draw_line(canvas, *line, origin);
    if (const auto* dot = std::get_if<mark::Dot>(&mark)) draw_dot(canvas, *dot, origin);
  }

  Path path;
  for (const mark::Mark& mark : marks) {
    const auto* outline = std::get_if<mark::Outline>(&mark);
    if (outline == nullptr) continue;
    const auto label = labels.find(outline->cells.front());
    const std::vector<Loop> loops = trace_outline(geometry, outline->cells, {{}, cell_steps_}, kInsetSteps);
    for (const Loop& loop : loops) {
      if (&loop == &loops.front() && label != labels.end()) {
        add_open_loop(path, loop, label->second.inset(-label->second.height * 0.15));
      } else {
        add_closed_loop(path, loop);
      }
    }
  }
  if (path.empty()) return;
  Canvas outlines;
  outlines.stroke(std::move(path), dashes_);
  canvas.place(draw::make_group(std::move(outlines)), draw::Transform::at(origin, step_));
}

void MarkPainter::draw_line(Canvas& canvas, const mark::Line& line, Point origin) const {
  Path path;
  path.move_to(on_page(line.points.front(), origin));
  for (const mark::Spot point : std::span(line.points).subspan(1)) path.line_to(on_page(point, origin));
  draw::Stroke pen =
      context_.pen(line.width * cell_, line.is_grey ? rim_.color.mixed(draw::kWhite, 0.75) : rim_.color);
  pen.cap = draw::Cap::Round;
  pen.join = draw::Join::Round;
  canvas.stroke(std::move(path), pen);
}

void MarkPainter::draw_dot(Canvas& canvas, const mark::Dot& dot, Point origin) const {
  Path circle;
  circle.circle(on_page(dot.centre, origin), dot.radius * cell_);
  canvas.fill(circle, dot.is_filled ? rim_.color : draw::kWhite);
  canvas.stroke(std::move(circle), rim_);
}

Rect MarkPainter::draw_label(Canvas& canvas, const Geometry& geometry, const mark::Label& label,
                             Point origin) const {
  const text::Line number = label.number >= 0 && label.number < std::ssize(small_numbers_)
                                ? small_numbers_[label.number]
                                : text::shape(numeral(context_.words, symbols_, label.number), label_type_);
  const Point corner =
      CellGrid{{}, cell_steps_}.at(geometry.position(label.cell)) + Point{kInsetSteps, kInsetSteps};
  const text::Extent ink = number.ink();
  const double height = ink.height() / step_;
  const double overhang = std::max(dashes_.width / 2, kInsetSteps + height - kLabelFloor * cell_steps_);
  const Rect box{corner.x - overhang, corner.y - overhang, ink.width() / step_, height};
  canvas.symbol(number, draw::Transform::at(origin, step_)(box.centre()), dashes_.color);
  return box;
}

void MarkPainter::add_closed_loop(Path& path, const Loop& loop) const {
  const Point edge = loop.back() - loop.front();
  path.move_to(loop.front() + edge * (dashes_.dash / 2 / std::hypot(edge.x, edge.y)));
  for (const Point corner : loop) path.line_to(corner);
  path.close();
}

void MarkPainter::add_open_loop(Path& path, const Loop& loop, const Rect& gap) const {
  // The line takes up again where a dash would have begun anyway.
  const double period = dashes_.dash + dashes_.gap;
  const auto past = [&](double length) {
    return std::ceil((length + dashes_.dash / 2) / period) * period - dashes_.dash / 2;
  };
  const Point corner = loop.front();
  path.move_to({corner.x + past(gap.right() - corner.x), corner.y});
  for (auto next = loop.begin() + 1; next != loop.end(); ++next) path.line_to(*next);
  path.line_to({corner.x, corner.y + past(gap.bottom() - corner.y)});
}

}  // namespace gridpress::layout
