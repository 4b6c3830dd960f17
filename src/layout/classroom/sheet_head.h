#pragma once

#include <span>
#include <string>

#include "layout/page/flow.h"

namespace gridpress::layout {

/// The top of a worksheet: its heading, the lines for name, class and date, the instruction and the legend.
class SheetHead {
 public:
  SheetHead(const Context& context, const std::string& title, const std::string& subtitle,
            const Geometry& geometry, const book::SectionLook& look, double width);

  double height() const { return height_; }
  /// `sheet` is as in book::Entry.
  void draw(Canvas& canvas, const Rect& box, int sheet) const;

 private:
  /// A label and a line to write on, in the head's own coordinates. Returns the room above the line.
  Rect add_field(Canvas& canvas, book::Field field, const Rect& row) const;
  double add_fields(Canvas& canvas, std::span<const book::Field> fields, double y);

  const Context& context_;
  Rect whole_;
  Rect name_;    ///< Where the pupil's name goes, if it has a line,
  Rect corner_;  ///< and the sheet's number.
  double height_ = 0;
  draw::Group common_;
};

}  // namespace gridpress::layout
