#include "layout/classroom/cutting.h"

#include <algorithm>
#include <utility>

namespace gridpress::layout {

void draw_cutting_lines(Canvas& canvas, const Context& context, const Rect& first, int count, int columns) {
  const auto at = [&](int row, int column) {
    return first.corner() + Point{first.width * column, first.height * row};
  };
  const int rows = (count + columns - 1) / columns;
  const int in_last_row = count - (rows - 1) * columns;
  const int widest = std::min(count, columns);
  // Each edge once, since dashes that are drawn twice close up.
  Path path;
  for (int row = 0; row <= rows; ++row) path.line(at(row, 0), at(row, row < rows ? widest : in_last_row));
  for (int column = 0; column <= widest; ++column)
    path.line(at(0, column), at(column <= in_last_row ? rows : rows - 1, column));
  draw::Stroke pen = context.pen(0.7);
  pen.dash = 4;
  pen.gap = 3;
  canvas.stroke(std::move(path), pen);
}

}  // namespace gridpress::layout
