#include "layout/grid/symbols.h"

#include <algorithm>

#include "base/utf8.h"
#include "layout/grid/symbol_drawings.h"

namespace gridpress::layout {
namespace {

using book::SymbolSet;

/// How much fuller than usual a cell may be, so that its symbol keeps the smallest type allowed.
constexpr double kTightest = 1.12;
/// The share of a cell that a drawing or an image takes.
constexpr double kPictureShare = 0.8;
constexpr double kLeastPictureCell = 3 * draw::kMillimetre;

/// A language with digits of its own has no use for A to P.
SymbolSet set_of(const text::Catalogue& words, const book::Symbols& symbols) {
  return symbols.set.value_or(words.number(1) == "1" ? SymbolSet::Digits : SymbolSet::Numbers);
}

bool has_drawings(const book::Symbols& symbols) { return symbols.set && is_drawn(*symbols.set); }

/// Empty for a drawing or an image.
std::string text_of(const text::Catalogue& words, const book::Symbols& symbols, int digit) {
  switch (set_of(words, symbols)) {
    case SymbolSet::Digits:
      return {digit_char(static_cast<Digit>(digit))};
    case SymbolSet::Numbers:
    case SymbolSet::Persian:
      return numeral(words, symbols, digit);
    case SymbolSet::Hex:
      return {digit == 1 ? '0' : digit_char(static_cast<Digit>(digit - 1))};
    case SymbolSet::Letters:
      return {static_cast<char>('A' + digit - 1)};
    case SymbolSet::Own:
      return symbols.own[digit - 1].image ? "" : symbols.own[digit - 1].text;
    default:
      return {};
  }
}

/// The type size, as a share of the cell, at which the widest and the tallest symbol keep clear of it.
double type_share(const Context& context, const book::Symbols& symbols, int size) {
  // Small enough for a W, so that the words of a page have one size, and for the frame around them.
  double share = symbols.hides_word ? 0.68 : 0.76;
  for (int digit = 1; digit <= size; ++digit) {
    const text::Extent ink =
        text::shape(text_of(context.words, symbols, digit), context.digit_type(1, true)).ink();
    if (!ink.empty()) share = std::min({share, 0.74 / ink.width(), 0.7 / ink.height()});
  }
  return share;
}

}  // namespace

std::vector<std::string> symbol_texts(const text::Catalogue& words, const book::Symbols& symbols, int size) {
  std::vector<std::string> texts;
  for (int digit = 1; digit <= size; ++digit) {
    texts.push_back(text_of(words, symbols, digit));
    if (texts.back().empty()) return {};
  }
  return texts;
}

std::string numeral(const text::Catalogue& words, const book::Symbols& symbols, int number) {
  if (symbols.set == SymbolSet::Digits || symbols.set == SymbolSet::Hex) return std::to_string(number);
  if (symbols.set != SymbolSet::Persian) return words.number(number);
  std::u32string digits;
  for (const char digit : std::to_string(number)) digits += static_cast<char32_t>(U'۰' + (digit - '0'));
  return encode_utf8(digits);
}

SymbolFace::SymbolFace(const Context& context, const book::Symbols& symbols, int size, double side, bool bold)
    : side_(side * kPictureShare), faces_(size) {
  const text::Style type =
      context.digit_type(std::max(context.smallest_type(), side * type_share(context, symbols, size)), bold);
  for (int digit = 1; digit <= size; ++digit) {
    Face& face = faces_[digit - 1];
    if (has_drawings(symbols)) {
      face.drawing = symbol_artwork(context, *symbols.set, static_cast<Digit>(digit), side_, bold);
    } else if (symbols.set == SymbolSet::Own && symbols.own[digit - 1].image) {
      face.image = symbols.own[digit - 1].image;
    } else {
      face.line = text::shape(text_of(context.words, symbols, digit), type);
    }
  }
}

void SymbolFace::draw(Canvas& canvas, Digit digit, Point centre, Color color) const {
  const Face& face = faces_[digit - 1];
  const Rect box = Rect::around(centre, side_, side_);
  if (face.drawing) {
    canvas.place(face.drawing, draw::Transform::at(box.corner()));
  } else if (face.image) {
    canvas.picture(face.image, face.image->fitted(box));
  } else {
    canvas.symbol(face.line, centre, color);
  }
}

double SymbolFace::least_side(const Context& context, const book::Symbols& symbols, int size) {
  if (has_drawings(symbols)) return kLeastPictureCell;
  return context.smallest_type() / (type_share(context, symbols, size) * kTightest);
}

}  // namespace gridpress::layout
