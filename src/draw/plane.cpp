#include "draw/plane.h"

#include <cmath>
#include <numbers>

namespace gridpress::draw {

Transform Transform::rotation(double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  return {std::cos(angle), std::sin(angle), -std::sin(angle), std::cos(angle), 0, 0};
}

Rect Transform::operator()(const Rect& rect) const {
  const Point middle = (*this)(rect.centre());
  return Rect::around(middle, std::abs(a) * rect.width + std::abs(c) * rect.height,
                      std::abs(b) * rect.width + std::abs(d) * rect.height);
}

Transform Transform::then(const Transform& next) const {
  const Point origin = next(Point{e, f});
  return {a * next.a + b * next.c,
          a * next.b + b * next.d,
          c * next.a + d * next.c,
          c * next.b + d * next.d,
          origin.x,
          origin.y};
}

double Transform::scale() const { return std::sqrt(std::abs(a * d - b * c)); }

}  // namespace gridpress::draw
