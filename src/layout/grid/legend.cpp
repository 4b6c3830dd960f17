#include "layout/grid/legend.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <vector>

#include "base/letters.h"
#include "base/utf8.h"
#include "layout/grid/symbol_drawings.h"
#include "layout/grid/symbols.h"

namespace gridpress::layout {
namespace {

/// The legend's places, in rows of equal length.
struct LegendShape {
  std::vector<text::Line> names;  ///< None for symbols that are texts themselves.
  int columns = 1;
  double side = 0;  ///< Of a symbol's square.
  double symbol_height = 0;
  double pitch = 0;
  double row_height = 0;
  double height = 0;
};

std::string stem_of(const book::OwnSymbol& image) {
  return std::filesystem::path(image.text).stem().string();
}

/// Whether the user has named each image after what it shows, as in "cat" and "ice cream". Cameras and
/// browsers tell their files apart by numbers and codes, and give the first a name that says nothing.
bool have_plain_names(const book::Symbols& symbols) {
  static constexpr std::array<std::string_view, 12> kEmptyNames{
      "clipboard", "download", "file", "image",      "images",  "img",
      "photo",     "picture",  "scan", "screenshot", "unnamed", "untitled"};
  return std::ranges::all_of(symbols.own, [](const book::OwnSymbol& own) {
    const std::string stem = stem_of(own);
    const std::vector<std::string> letters = letters_of(stem);
    const std::string tail = encode_utf8(decode_utf8(stem).substr(std::min<std::size_t>(1, stem.size())));
    return !own.image || (letters.size() <= 16 && std::ranges::all_of(letters, has_letter) &&
                          tail == lower_case(tail) && std::ranges::count(kEmptyNames, lower_case(stem)) == 0);
  });
}

LegendShape legend_shape(const Context& context, const book::Symbols& symbols, int size, double width) {
  const explain::Alphabet alphabet = alphabet_of(context.words, symbols, size);
  const std::vector<std::string> texts = symbol_texts(context.words, symbols, size);
  const auto is_number = [&](int digit) {
    return texts[digit - 1] == std::to_string(digit) || texts[digit - 1] == context.words.number(digit);
  };
  if (symbols.hides_word || (!texts.empty() && is_number(1) && is_number(size))) return {};

  LegendShape shape;
  const double em = context.type(Role::Text).size;
  // Words need a wider square than letters do to be as large as the text, but no higher a row.
  const double least = SymbolFace::least_side(context, symbols, size);
  const double for_words = std::min(width, least * em / context.smallest_type());
  shape.side = texts.empty() ? std::max(3.4 * em, least) : std::max({2.4 * em, least, for_words});
  shape.symbol_height = texts.empty() ? shape.side : 2.4 * em;
  shape.row_height = shape.symbol_height;
  double widest = shape.side;
  // Sentences call such images by their numbers.
  const book::Design& design = context.design;
  const bool has_sentences =
      design.hints || design.has_page(book::Matter::Rules) || design.has_page(book::Matter::Techniques);
  if ((symbols.set && is_drawn(*symbols.set)) || (has_sentences && !have_plain_names(symbols))) {
    for (const std::string& name : alphabet.symbols) {
      shape.names.push_back(context.line(name, context.type(Role::Text), width));
      widest = std::max(widest, shape.names.back().width + em);
    }
    shape.row_height += context.line_height(Role::Text);
  }
  const int most = std::max(1, static_cast<int>(width / widest));
  const int rows = (size + most - 1) / most;
  shape.columns = (size + rows - 1) / rows;
  shape.pitch = std::min(width / shape.columns, widest * 1.5);
  shape.height = rows * shape.row_height;
  return shape;
}

}  // namespace

explain::Alphabet alphabet_of(const text::Catalogue& words, const book::Symbols& symbols, int size) {
  using Noun = explain::Alphabet::Noun;
  explain::Alphabet alphabet{symbol_texts(words, symbols, size)};
  if (symbols.hides_word) alphabet.noun = Noun::Letter;
  if (!alphabet.symbols.empty()) return alphabet;
  alphabet.noun = symbols.set == book::SymbolSet::Shapes ? Noun::Shape : Noun::Picture;
  const bool is_named = have_plain_names(symbols);
  for (int i = 0; i < size; ++i) {
    if (symbols.own.empty()) {
      alphabet.symbols.push_back(words.text("symbol." + drawings(*symbols.set)[i].id));
    } else {
      const book::OwnSymbol& own = symbols.own[i];
      alphabet.symbols.push_back(!own.image ? own.text
                                 : is_named ? stem_of(own)
                                            : words.text("symbol.numbered", {{"number", i + 1}}));
    }
  }
  return alphabet;
}

explain::Wording wording_for(const text::Catalogue& words, const Geometry& geometry,
                             const book::Symbols& symbols) {
  return {words, geometry, alphabet_of(words, symbols, geometry.size())};
}

double legend_height(const Context& context, const book::Symbols& symbols, int size, double width) {
  return legend_shape(context, symbols, size, width).height;
}

void draw_legend(Canvas& canvas, const Context& context, const book::Symbols& symbols, int size,
                 const Rect& box) {
  const LegendShape shape = legend_shape(context, symbols, size, box.width);
  if (shape.height == 0) return;
  const SymbolFace face(context, symbols, size, shape.side, true);
  const double margin = (box.width - shape.columns * shape.pitch) / 2;
  for (int i = 0; i < size; ++i) {
    const int row = i / shape.columns;
    const Rect place = context.within(box, {margin + i % shape.columns * shape.pitch, row * shape.row_height,
                                            shape.pitch, shape.row_height});
    face.draw(canvas, static_cast<Digit>(i + 1), {place.centre().x, place.y + shape.symbol_height / 2});
    if (shape.names.empty()) continue;
    put_line(canvas, shape.names[i], place.inset({shape.symbol_height, 0, 0, 0}), context.style.colors.text,
             Align::Centre);
  }
}

}  // namespace gridpress::layout
