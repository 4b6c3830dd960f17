#include "draw/path_parser.h"

#include <algorithm>
#include <utility>

#include "base/decimals.h"

namespace gridpress::draw {
namespace {

class SvgPathReader {
 public:
  explicit SvgPathReader(std::string_view text) : rest_(text) {}

  std::optional<Path> read() {
    char command = 0;
    for (skip_gaps(); !rest_.empty() && sound_; skip_gaps()) {
      if (rest_.front() >= 'A') {
        command = rest_.front();
        rest_.remove_prefix(1);
      } else if (command == 'M' || command == 'm') {
        command = command == 'M' ? 'L' : 'l';
      } else if (command == 'Z' || command == 'z') {
        return std::nullopt;
      }
      const bool relative = command >= 'a';
      follow(relative ? static_cast<char>(command - 'a' + 'A') : command, relative ? pen_ : Point{});
    }
    return sound_ ? std::optional(std::move(path_)) : std::nullopt;
  }

 private:
  void skip_gaps() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" ,+\t\r\n"), rest_.size())); }

  double number() {
    skip_gaps();
    const std::optional<double> value = take_decimal(rest_);
    if (!value) sound_ = false;
    return value.value_or(0);
  }

  /// S and T mirror the last control point, if that belongs to a curve of their kind.
  Point mirrored(std::string_view kinds) const {
    return kinds.find(last_) == kinds.npos ? pen_ : pen_ * 2 - control_;
  }

  void follow(char command, Point base) {
    const auto point = [&] { return base + Point{number(), number()}; };
    if (path_.empty() && command != 'M') sound_ = false;
    if (command == 'M') {
      path_.move_to(start_ = pen_ = point());
    } else if (command == 'L') {
      path_.line_to(pen_ = point());
    } else if (command == 'H') {
      path_.line_to(pen_ = {base.x + number(), pen_.y});
    } else if (command == 'V') {
      path_.line_to(pen_ = {pen_.x, base.y + number()});
    } else if (command == 'C' || command == 'S') {
      const Point first = command == 'C' ? point() : mirrored("CS");
      control_ = point();
      path_.curve_to(first, control_, pen_ = point());
    } else if (command == 'Q' || command == 'T') {
      control_ = command == 'Q' ? point() : mirrored("QT");
      path_.quadratic_to(control_, pen_ = point());
    } else if (command == 'Z') {
      path_.close();
      pen_ = start_;
    } else {
      sound_ = false;
    }
    last_ = command;
  }

  std::string_view rest_;
  Path path_;
  Point pen_;
  Point start_;
  Point control_;
  char last_ = 'M';
  bool sound_ = true;
};

}  // namespace

std::optional<Path> parse_path(std::string_view svg) { return SvgPathReader(svg).read(); }

}  // namespace gridpress::draw
