#pragma once

#include <span>
#include <string>
#include <vector>

#include "book/design.h"
#include "draw/canvas.h"
#include "layout/page/context.h"

// The drawings of `symbols: shapes` and the sets of pictures, from templates/pictures.
namespace gridpress::layout {

/// Black on white, within a square from (0, 0) to (kSide, kSide).
struct Drawing {
  static constexpr double kSide = 100;

  /// An outline is white inside, and hides what lies under it.
  enum class Paint { Outline, Line, Solid };
  struct Shape {
    Paint paint = Paint::Line;
    std::string data;  ///< As SVG writes a path.
  };

  std::string id;  ///< Its name is under `symbol.ID` in the catalogues.
  double pen = 1;  ///< The width of its lines, which have round ends and corners.
  std::vector<Shape> parts;
};

/// In the order of the digits. Empty for a set of texts. Each set is read once.
std::span<const Drawing> drawings(book::SymbolSet set);

/// A digit's drawing in the square from (0, 0) to (side, side). Givens are bold.
draw::Group symbol_artwork(const Context& context, book::SymbolSet set, Digit digit, double side, bool bold);

}  // namespace gridpress::layout
