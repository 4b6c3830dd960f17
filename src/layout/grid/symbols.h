#pragma once

#include <string>
#include <vector>

#include "layout/page/context.h"

namespace gridpress::layout {

/// The text of each digit, from 1 up. Empty if the symbols are drawings or include images.
std::vector<std::string> symbol_texts(const text::Catalogue& words, const book::Symbols& symbols, int size);

/// A number, such as a mark's label, in the digits that go with the symbols.
std::string numeral(const text::Catalogue& words, const book::Symbols& symbols, int number);

/// A puzzle's symbols, made once for squares of one size.
class SymbolFace {
 public:
  /// `side` is that of the cell that they suit. Their type is never under the smallest allowed.
  SymbolFace(const Context& context, const book::Symbols& symbols, int size, double side, bool bold);

  /// Drawings and images keep their own colours.
  void draw(Canvas& canvas, Digit digit, Point centre, Color color = draw::kBlack) const;

  /// The side of the smallest cell that holds such symbols in the smallest type allowed.
  static double least_side(const Context& context, const book::Symbols& symbols, int size);

 private:
  /// One of the three is set.
  struct Face {
    text::Line line;
    draw::Group drawing;
    draw::ImagePtr image;
  };

  double side_;
  std::vector<Face> faces_;
};

}  // namespace gridpress::layout
