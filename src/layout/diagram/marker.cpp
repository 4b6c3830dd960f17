#include "layout/diagram/marker.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gridpress::layout {

double distance(Point from, Point to) { return std::hypot(to.x - from.x, to.y - from.y); }

Point towards(Point from, Point to, double length) {
  return from + (to - from) * (length / distance(from, to));
}

Point bow(Point from, Point to, double bend) {
  return (from + to) * 0.5 + Point{to.y - from.y, from.x - to.x} * bend;
}

Marker::Marker(const Context& context, double radius, bool can_reverse)
    : context_(context), radius_(radius), can_reverse_(can_reverse) {}

draw::Stroke Marker::pen(double weight) const {
  draw::Stroke stroke = context_.pen(weight * 0.32 * std::sqrt(radius_), color());
  stroke.cap = draw::Cap::Round;
  return stroke;
}

void Marker::disc(Canvas& canvas, Point centre) const {
  canvas.add(draw::Shape{Path().circle(centre, radius_), can_reverse_ ? color() : draw::kWhite,
                         pen(can_reverse_ ? 0.9 : 2)});
}

void Marker::ring(Canvas& canvas, Point centre) const {
  canvas.add(draw::Shape{Path().circle(centre, radius_), draw::kWhite, pen(0.9)});
}

void Marker::struck_ring(Canvas& canvas, Point centre) const {
  ring(canvas, centre);
  // The stroke is fine across the digit, which must stay legible, and heavy at its ends.
  const Point reach{radius_, -radius_};
  canvas.stroke(Path().line(centre - reach, centre + reach), pen(0.45));
  canvas.stroke(
      Path().line(centre - reach, centre - reach * 0.55).line(centre + reach * 0.55, centre + reach),
      pen(1.5));
}

void Marker::cross(Canvas& canvas, Point centre) const {
  const double arm = radius_ * 0.45;
  const Rect box = Rect::around(centre, 2 * arm, 2 * arm);
  canvas.stroke(Path()
                    .line(box.corner(), {box.right(), box.bottom()})
                    .line({box.x, box.bottom()}, {box.right(), box.y}),
                pen(1.2));
}

void Marker::frame(Canvas& canvas, const Rect& cell) const {
  const Path square = Path().rounded_rect(cell.inset(cell.width * 0.1), cell.width * 0.14);
  canvas.add(draw::Shape{square, can_reverse_ ? color() : draw::kWhite, pen(can_reverse_ ? 0.9 : 2)});
}

void Marker::capsule(Canvas& canvas, const Rect& centres) const {
  const double reach = radius_ * 1.25;
  canvas.stroke(Path().rounded_rect(centres.inset(-reach), reach), pen(0.8));
}

void Marker::line(Canvas& canvas, Point from, Point to) const {
  canvas.stroke(Path().line(from, to), pen(1.25));
}

void Marker::arrow(Canvas& canvas, Point from, Point to, bool is_dashed, double bend) const {
  draw::Stroke shaft = pen(1.25);
  const double head = std::min(shaft.width * 5, distance(from, to) * 0.9);
  const Point control = bow(from, to, bend);
  const Point neck = towards(to, control, head);
  if (is_dashed) {
    shaft.dash = shaft.width * 1.8;
    shaft.gap = shaft.width * 2.6;
  }
  canvas.stroke(Path().move_to(from).quadratic_to(bow(from, neck, bend), neck), shaft);
  const Point barb = Point{to.y - neck.y, neck.x - to.x} * 0.42;
  canvas.fill(Path().polygon(std::array{to, neck + barb, neck - barb}), color());
}

}  // namespace gridpress::layout
