#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "book/book.h"
#include "book/printer.h"
#include "book/style.h"
#include "draw/canvas.h"
#include "text/catalogue.h"

namespace gridpress::layout {

using draw::Align;
using draw::Canvas;
using draw::Color;
using draw::Path;
using draw::Point;
using draw::Rect;

/// Each has its size in book::TypeSizes; the first three are bold.
enum class Role : std::uint8_t { Title, Heading, Subheading, Text, Caption, Note };

/// What every page of a book is set with. It refers to the book, and threads may share it.
class Context {
 public:
  explicit Context(const book::Book& content);

  const book::Book& book;
  const book::Design& design;
  const book::Printer& printer;
  const text::Catalogue& words;
  /// The template, fitted to the paper and the printer: its sizes, weights and colours are safe to use.
  const book::Style style;
  /// 1 up to the paper of a book; on a poster, how much larger all type and lines are.
  const double enlargement;
  /// Those that the book has and may show, from the gentlest.
  const std::vector<logic::Level> levels;
  /// In ems of the headings' type: the widest of the short dates that captions fall back on; 0 without dates.
  double date_width() const { return date_width_; }

  const text::Style& type(Role role) const { return types_[static_cast<std::size_t>(role)]; }
  /// The digits' font, always left to right.
  text::Style digit_type(double size, bool bold) const;
  double smallest_type() const { return style.sizes.smallest; }
  /// From one baseline to the next.
  double line_height(Role role) const;
  double leading(Role role) const;

  text::Line line(std::string_view text, Role role) const;
  /// Shrinks to fit, and at the smallest type is cut short with an ellipsis.
  text::Line line(std::string_view text, const text::Style& type, double width) const;

  /// No thinner or paler than the printer allows.
  draw::Stroke pen(double width, Color color = draw::kBlack) const;
  /// Grey in a black interior, and no paler than the printer allows.
  Color printable(Color color) const;

  /// Of ornaments: the artwork's, or else that of the ornate look.
  book::Theme theme() const;

  /// Whether the puzzles stand on loose sheets rather than on a run of numbered pages.
  bool has_sheets() const { return has_sheets_; }
  /// Whether pages are likely to be printed on each other's backs.
  bool is_two_sided() const;

  bool right_to_left() const { return words.right_to_left(); }
  /// The x where lines start in the box, and where they end.
  double start(const Rect& box) const { return right_to_left() ? box.right() : box.x; }
  double end(const Rect& box) const { return right_to_left() ? box.x : box.right(); }
  /// Where `part` lies, when its x counts from the start edge of `whole` and its y from the top.
  Rect within(const Rect& whole, const Rect& part) const;

 private:
  std::array<text::Style, 6> types_;
  double date_width_ = 0;
  bool has_sheets_;
};

/// Puts a line with its start, middle or end at that of `box`, and the middle of its capitals halfway down.
/// Returns the part of the box that it covers.
Rect put_line(Canvas& canvas, text::Line line, const Rect& box, Color color, Align align = Align::Start);

}  // namespace gridpress::layout
