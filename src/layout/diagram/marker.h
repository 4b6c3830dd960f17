#pragma once

#include "layout/page/context.h"

namespace gridpress::layout {

/// The marks of diagrams. Their shapes alone tell them apart, so they need no colour.
class Marker {
 public:
  /// `radius` is that of a ring round a candidate. Symbols that cannot be printed in white get a heavy ring
  /// in place of a disc.
  Marker(const Context& context, double radius, bool can_reverse);

  double radius() const { return radius_; }
  Color color() const { return context_.style.colors.accent; }
  /// For a symbol on a disc.
  Color reversed() const { return can_reverse_ ? draw::kWhite : draw::kBlack; }

  void disc(Canvas& canvas, Point centre) const;
  void ring(Canvas& canvas, Point centre) const;
  void struck_ring(Canvas& canvas, Point centre) const;
  void cross(Canvas& canvas, Point centre) const;
  /// Round the cell in which a digit goes.
  void frame(Canvas& canvas, const Rect& cell) const;
  /// Round candidates that count as one.
  void capsule(Canvas& canvas, const Rect& centres) const;

  void line(Canvas& canvas, Point from, Point to) const;
  /// Its tip is at `to`. It bows sideways by `bend` times its length.
  void arrow(Canvas& canvas, Point from, Point to, bool is_dashed = false, double bend = 0) const;

 private:
  draw::Stroke pen(double weight) const;

  const Context& context_;
  double radius_;
  bool can_reverse_;
};

double distance(Point from, Point to);
/// The point that lies `length` from `from` on the way to `to`.
Point towards(Point from, Point to, double length);
/// The control point of an arrow's curve.
Point bow(Point from, Point to, double bend);

}  // namespace gridpress::layout
