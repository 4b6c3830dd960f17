#include "layout/grid/mark_painter.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <utility>
#include <variant>

#include "layout/grid/symbols.h"

namespace gridpress::layout {
namespace {

/// How far down a label may reach in its cell before it meets the digit.
constexpr double kLabelFloor = 0.3;

/// Outlines are measured in steps. Every point then has whole coordinates, which keeps files small.
constexpr int kInsetSteps = 10;

/// Grey marks are pale enough to write on. A photocopier may lose that, but keeps their darker edge.
constexpr double kGreyInk = 0.19;
constexpr double kGreyEdgeInk = 0.9;
/// In smaller cells, the edge of a line would spoil the digits that it runs through.
constexpr double kLeastEdgedPitch = 7 * draw::kMillimetre;

/// Calls `visit` with each mark of one type.
template <class Type, class Visit>
void for_each_of(std::span<const mark::Mark> marks, Visit visit) {
  for (const mark::Mark& mark : marks) {
    if (const auto* one = std::get_if<Type>(&mark)) visit(*one);
  }
}

/// The border between two cells, as a frame in which to measure a mark.
struct CellBorder {
  Point middle;
  Point across;  ///< One point long, towards the second cell.

  CellBorder(Point one, Point other, double pitch)
      : middle((one + other) * 0.5), across((other - one) * (1 / pitch)) {}

  Point at(double forward, double sideways) const {
    return middle + across * forward + Point{-across.y, across.x} * sideways;
  }
  Rect box(double thickness, double length) const {
    const Point size = at(thickness, length) - middle;
    return Rect::around(middle, std::abs(size.x), std::abs(size.y));
  }
};

}  // namespace

// An edge is a whole number of cells long, give or take two insets. So if the dashes repeat every one or
// two insets, and these divide the cell, a dash that bends round one corner bends round all of them.
MarkPainter::MarkPainter(const Context& context, const book::Symbols& symbols, int size,
                         const GridMeasures& measures)
    : context_(context),
      symbols_(symbols),
      measures_(measures),
      rim_(context.pen(measures.weights.outline, context.style.colors.grid)),
      cell_steps_(kInsetSteps * (measures.pitch > 28 ? 10 : 8)),
      step_(measures.pitch / cell_steps_),
      dashes_(rim_) {
  // Rounded up, so that no printer measures it a hair too thin.
  dashes_.width = std::ceil(dashes_.width / step_ * 100 + 0.1) / 100;
  const double period = kInsetSteps * (kInsetSteps > 3.5 * dashes_.width ? 1 : 2);
  dashes_.dash = period * 0.6;
  dashes_.gap = period * 0.4;
  if (!measures.has_labels) return;
  const double cell = measures.cell;
  // In a large cell a label need not grow along, and leaves the room to the solver's notes.
  const double type_size = std::max(context.smallest_type(), std::min(cell * 0.27, 4 + cell * 0.14));
  label_type_ = context.digit_type(type_size, false);
  for (int number = 0; number <= size * (size + 1) / 2; ++number) {
    small_numbers_.push_back(text::shape(numeral(context.words, symbols, number), label_type_));
  }
}

void MarkPainter::draw_ground(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks,
                              Point origin) const {
  // Each is painted a little larger in the colour of the edge first, so that those that touch merge.
  const auto paint = [&](double ink, double spread) {
    const Color color = context_.printable(draw::kWhite.mixed(draw::kBlack, ink));
    for_each_of<mark::Line>(marks, [&](const mark::Line& line) {
      if (!line.is_grey) return;
      const double width = line.width * measures_.pitch + spread;
      if (spread == 0 || measures_.pitch >= kLeastEdgedPitch)
        return draw_line(canvas, line, origin, width, color);
      Path between;
      for (std::size_t i = 1; i < line.points.size(); ++i) {
        const Point from = on_page(line.points[i - 1], origin);
        const Point way = on_page(line.points[i], origin) - from;
        between.line(from + way * 0.3, from + way * 0.7);
      }
      canvas.stroke(std::move(between), context_.pen(width, color));
    });
    Path patches;
    for_each_of<mark::Patch>(marks, [&](const mark::Patch& patch) {
      const Point centre = on_page(mark::centre_of(geometry.position(patch.cell)), origin);
      const double side = std::min(measures_.cell * (patch.is_round ? 0.8 : 0.76),
                                   measures_.cell - measures_.weights.box - 4 * rim_.width) +
                          spread;
      patch.is_round ? patches.circle(centre, side / 2) : patches.rect(Rect::around(centre, side, side));
    });
    if (!patches.empty()) canvas.fill(std::move(patches), color);
  };
  paint(kGreyEdgeInk, 2 * rim_.width);
  paint(kGreyInk, 0);
}

void MarkPainter::draw(Canvas& canvas, const Geometry& geometry, std::span<const mark::Mark> marks,
                       Point origin) const {
  for_each_of<mark::Line>(marks, [&](const mark::Line& line) {
    if (!line.is_grey) draw_line(canvas, line, origin, line.width * measures_.pitch, rim_.color);
  });
  draw_heavy_outlines(canvas, geometry, marks, origin);
  if (measures_.has_labels || !geometry.kind().variant->has_labels())
    draw_dashed_outlines(canvas, geometry, marks, origin);
  if (measures_.has_border_marks) draw_border_marks(canvas, geometry, marks, origin);
}

void MarkPainter::draw_heavy_outlines(Canvas& canvas, const Geometry& geometry,
                                      std::span<const mark::Mark> marks, Point origin) const {
  Path path;
  for_each_of<mark::Outline>(marks, [&](const mark::Outline& outline) {
    if (!outline.is_heavy) return;
    for (const Loop& loop : trace_outline(geometry, outline.cells, {origin, measures_.pitch}))
      path.polygon(loop);
  });
  if (!path.empty()) canvas.stroke(std::move(path), {measures_.weights.box, rim_.color});
}

void MarkPainter::draw_dashed_outlines(Canvas& canvas, const Geometry& geometry,
                                       std::span<const mark::Mark> marks, Point origin) const {
  std::set<Cell> dashed_corners;
  for_each_of<mark::Outline>(marks, [&](const mark::Outline& outline) {
    if (!outline.is_heavy) dashed_corners.insert(outline.cells.front());
  });
  std::map<Cell, Rect> labels;
  for_each_of<mark::Label>(marks, [&](const mark::Label& label) {
    if (dashed_corners.contains(label.cell)) {
      labels[label.cell] = draw_label(canvas, geometry, label, origin);
    } else {
      draw_heavy_label(canvas, geometry, label, origin);
    }
  });

  Path path;
  for_each_of<mark::Outline>(marks, [&](const mark::Outline& outline) {
    if (outline.is_heavy) return;
    const auto label = labels.find(outline.cells.front());
    const std::vector<Loop> loops = trace_outline(geometry, outline.cells, {{}, cell_steps_}, kInsetSteps);
    for (const Loop& loop : loops) {
      if (&loop == &loops.front() && label != labels.end()) {
        add_open_loop(path, loop, label->second.inset(-label->second.height * 0.15));
      } else {
        add_closed_loop(path, loop);
      }
    }
  });
  if (path.empty()) return;
  Canvas outlines;
  outlines.stroke(std::move(path), dashes_);
  canvas.place(draw::make_group(std::move(outlines)), draw::Transform::at(origin, step_));
}

void MarkPainter::draw_line(Canvas& canvas, const mark::Line& line, Point origin, double width,
                            Color color) const {
  Path path;
  path.move_to(on_page(line.points.front(), origin));
  // A line of one point is a disc.
  for (const mark::Spot point : std::span(line.points).subspan(line.points.size() > 1 ? 1 : 0))
    path.line_to(on_page(point, origin));
  draw::Stroke pen = context_.pen(width, color);
  pen.cap = draw::Cap::Round;
  pen.join = draw::Join::Round;
  canvas.stroke(std::move(path), pen);
}

void MarkPainter::draw_border_marks(Canvas& canvas, const Geometry& geometry,
                                    std::span<const mark::Mark> marks, Point origin) const {
  const double pitch = measures_.pitch;
  const book::LineWeights& weights = measures_.weights;
  const auto border = [&](Cell one, Cell other) {
    return CellBorder(on_page(mark::centre_of(geometry.position(one)), origin),
                      on_page(mark::centre_of(geometry.position(other)), origin), pitch);
  };
  draw::Stroke pen = context_.pen(
      std::max(weights.cell * 1.3, weights.box * (measures_.is_spaced() ? 1.1 : 0.6)), rim_.color);
  pen.cap = draw::Cap::Round;
  pen.join = draw::Join::Round;

  Path gaps;
  Path chevrons;
  for_each_of<mark::Chevron>(marks, [&](const mark::Chevron& chevron) {
    const CellBorder between = border(chevron.smaller, chevron.larger);
    const double depth = pitch * (measures_.is_spaced() ? 0.066 : 0.08);
    const double spread = pitch * 0.105;
    chevrons.move_to(between.at(depth, -spread))
        .line_to(between.at(-depth, 0))
        .line_to(between.at(depth, spread));
    // A line through the sign would make a triangle of it.
    if (!measures_.is_spaced())
      gaps.rect(between.box(weights.box * 1.3, 2 * spread + pen.width + pitch * 0.05));
  });
  if (!gaps.empty()) canvas.fill(std::move(gaps), draw::kWhite);
  if (!chevrons.empty()) canvas.stroke(std::move(chevrons), pen);

  Path white;
  for_each_of<mark::Bar>(marks, [&](const mark::Bar& bar) {
    const double thickness = std::max(pitch * 0.15, weights.box + 2 * rim_.width);
    white.rect(border(bar.one, bar.other).box(thickness, measures_.cell * 0.56));
  });
  for_each_of<mark::Dot>(marks, [&](const mark::Dot& dot) {
    const Point centre = on_page(dot.centre, origin);
    if (dot.is_filled) {
      canvas.fill(Path().circle(centre, dot.radius * pitch), rim_.color);
    } else {
      white.circle(centre, dot.radius * pitch);
    }
  });
  if (!white.empty())
    canvas.add(draw::Shape{std::move(white), draw::kWhite, context_.pen(rim_.width * 1.4, rim_.color)});
}

std::string MarkPainter::label_text(const mark::Label& label) const {
  return numeral(context_.words, symbols_, label.number) + std::string(label.sign);
}

void MarkPainter::draw_heavy_label(Canvas& canvas, const Geometry& geometry, const mark::Label& label,
                                   Point origin) const {
  const double cell = measures_.cell;
  const double margin = measures_.weights.frame / 2 + cell * 0.045;
  const auto shaped = [&](double size) {
    return text::shape(label_text(label),
                       context_.digit_type(std::max(context_.smallest_type(), size), true));
  };
  // The sign must be told at a glance, so it is larger than a sum on dashes.
  const double size = std::min(cell * 0.29, 5 + cell * 0.16);
  text::Line line = shaped(size);
  if (const double room = cell - 2 * margin; line.ink().width() > room)
    line = shaped(size * room / line.ink().width());
  const text::Extent ink = line.ink();
  const Point corner = CellGrid{origin, measures_.pitch}.at(geometry.position(label.cell));
  canvas.symbol(line, corner + Point{margin + ink.width() / 2, margin + ink.height() / 2}, rim_.color);
}

Rect MarkPainter::draw_label(Canvas& canvas, const Geometry& geometry, const mark::Label& label,
                             Point origin) const {
  const text::Line number =
      label.sign.empty() && label.number >= 0 && label.number < std::ssize(small_numbers_)
          ? small_numbers_[label.number]
          : text::shape(label_text(label), label_type_);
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
