#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "draw/plane.h"

namespace gridpress::draw {

struct Polyline {
  std::vector<Point> points;
  bool closed = false;
};

/// Lines and cubic curves. The calls chain: `Path().move_to(a).line_to(b)`.
class Path {
 public:
  /// Move and Line take one point, Curve three and Close none.
  enum class Verb : std::uint8_t { Move, Line, Curve, Close };

  Path& move_to(Point to);
  Path& line_to(Point to);
  Path& curve_to(Point first_control, Point second_control, Point to);
  Path& quadratic_to(Point control, Point to);
  Path& close();

  // Each of these adds a figure of its own; the closed ones but `polygon` run clockwise.
  Path& line(Point from, Point to);
  Path& polygon(std::span<const Point> corners);
  Path& rect(const Rect& box);
  Path& rounded_rect(const Rect& box, double radius);
  Path& ellipse(const Rect& box);
  Path& circle(Point centre, double radius);
  Path& add(const Path& other);

  Path transformed(const Transform& transform) const;
  /// Its figures, with each curve as a row of short lines.
  std::vector<Polyline> flattened() const;
  /// The tight box around the lines and curves, without any stroke.
  Rect bounds() const;

  bool empty() const { return verbs_.empty(); }
  const std::vector<Verb>& verbs() const { return verbs_; }
  const std::vector<Point>& points() const { return points_; }

 private:
  template <class Coder>
  friend class FieldWalk;  ///< Packs it (draw/packing.cpp).

  Path& corner_to(Point corner, Point to);

  std::vector<Verb> verbs_;
  std::vector<Point> points_;
};

}  // namespace gridpress::draw
