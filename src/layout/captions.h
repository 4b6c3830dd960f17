#pragma once

#include <string>

#include "layout/context.h"

namespace gridpress::layout {

/// A row of marks with as many filled as the level is high. `height` is that of one mark.
double level_marks_width(const Context& context, const Kind& kind, double height);
/// Fills `box`, from where lines start.
void draw_level_marks(Canvas& canvas, const Context& context, const Kind& kind, logic::Level level,
                      const Rect& box);

/// The lines above and below the grids of a section, as the template words them.
class CaptionPainter {
 public:
  explicit CaptionPainter(const Context& context);

  /// The room that they take, gaps included. It does not depend on the width.
  static double height_above(const Context& context);
  static double height_below(const Context& context);

  /// The number and the level, and the QR code if the book has a `play_url`.
  void above(Canvas& canvas, const Rect& box, const book::Entry& entry) const;
  /// The notes. `answer_page` is 0 if there is none to name. Returns the box of the note that names it.
  Rect below(Canvas& canvas, const Rect& box, const book::Entry& entry, int answer_page) const;

 private:
  const Context& context_;
};

}  // namespace gridpress::layout
