#include "draw/path.h"

#include <algorithm>
#include <utility>

namespace gridpress::draw {

Path& Path::move_to(Point to) {
  verbs_.push_back(Verb::Move);
  points_.push_back(to);
  return *this;
}

Path& Path::line_to(Point to) {
  verbs_.push_back(empty() ? Verb::Move : Verb::Line);
  points_.push_back(to);
  return *this;
}

Path& Path::curve_to(Point first_control, Point second_control, Point to) {
  if (empty()) move_to(first_control);
  verbs_.push_back(Verb::Curve);
  points_.insert(points_.end(), {first_control, second_control, to});
  return *this;
}

Path& Path::quadratic_to(Point control, Point to) {
  const Point from = empty() ? control : points_.back();
  return curve_to(from + (control - from) * (2.0 / 3), to + (control - to) * (2.0 / 3), to);
}

/// A quarter of an ellipse that cuts off `corner`.
Path& Path::corner_to(Point corner, Point to) {
  constexpr double kCircleHandle = 0.5522847498;
  const Point from = points_.back();
  return curve_to(from + (corner - from) * kCircleHandle, to + (corner - to) * kCircleHandle, to);
}

Path& Path::close() {
  if (!empty()) verbs_.push_back(Verb::Close);
  return *this;
}

Path& Path::line(Point from, Point to) { return move_to(from).line_to(to); }

Path& Path::polygon(std::span<const Point> corners) {
  if (corners.empty()) return *this;
  move_to(corners.front());
  for (const Point corner : corners.subspan(1)) line_to(corner);
  return close();
}

Path& Path::rect(const Rect& box) {
  const Point corners[] = {
      box.corner(), {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}};
  return polygon(corners);
}

Path& Path::rounded_rect(const Rect& box, double radius) {
  if (radius <= 0) return rect(box);
  const Rect core = box.inset(std::min({radius, box.width / 2, box.height / 2}));
  move_to({core.x, box.y});
  line_to({core.right(), box.y}).corner_to({box.right(), box.y}, {box.right(), core.y});
  line_to({box.right(), core.bottom()}).corner_to({box.right(), box.bottom()}, {core.right(), box.bottom()});
  line_to({core.x, box.bottom()}).corner_to({box.x, box.bottom()}, {box.x, core.bottom()});
  line_to({box.x, core.y}).corner_to(box.corner(), {core.x, box.y});
  return close();
}

Path& Path::ellipse(const Rect& box) {
  const Point middle = box.centre();
  move_to({middle.x, box.y});
  corner_to({box.right(), box.y}, {box.right(), middle.y});
  corner_to({box.right(), box.bottom()}, {middle.x, box.bottom()});
  corner_to({box.x, box.bottom()}, {box.x, middle.y});
  corner_to(box.corner(), {middle.x, box.y});
  return close();
}

Path& Path::circle(Point centre, double radius) {
  return ellipse(Rect::around(centre, 2 * radius, 2 * radius));
}

Path& Path::add(const Path& other) {
  verbs_.insert(verbs_.end(), other.verbs_.begin(), other.verbs_.end());
  points_.insert(points_.end(), other.points_.begin(), other.points_.end());
  return *this;
}

Path Path::transformed(const Transform& transform) const {
  Path moved = *this;
  for (Point& point : moved.points_) point = transform(point);
  return moved;
}

std::vector<Polyline> Path::flattened() const {
  constexpr int kPieces = 16;
  std::vector<Polyline> figures;
  const Point* next = points_.data();
  for (const Verb verb : verbs_) {
    if (verb == Verb::Move) {
      figures.push_back({{*next++}});
    } else if (verb == Verb::Close) {
      figures.back().closed = true;
    } else {
      if (figures.back().closed) figures.push_back({{figures.back().points.front()}});
      std::vector<Point>& points = figures.back().points;
      if (verb == Verb::Curve) {
        const Point from = points.back();
        for (int piece = 1; piece < kPieces; ++piece) {
          const double t = static_cast<double>(piece) / kPieces, s = 1 - t;
          points.push_back(from * (s * s * s) + next[0] * (3 * s * s * t) + next[1] * (3 * s * t * t) +
                           next[2] * (t * t * t));
        }
        next += 2;
      }
      points.push_back(*next++);
    }
  }
  return figures;
}

Rect Path::bounds() const {
  if (empty()) return {};
  Rect box{points_.front().x, points_.front().y};
  for (const Polyline& figure : flattened()) {
    for (const Point point : figure.points) box = box.united({point.x, point.y});
  }
  return box;
}

}  // namespace gridpress::draw
