#include "layout/page/context.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <string>
#include <utility>

#include "base/strings.h"
#include "base/utf8.h"
#include "layout/page/book_names.h"
#include "layout/page/buttons.h"
#include "layout/page/margins.h"

namespace gridpress::layout {
namespace {

Color printable_on(const book::Printer& printer, Color color) {
  return printer.printable(printer.allows_color() ? color : color.to_grey());
}

/// Paper larger than A3 is read from further away. By A1, it has caught up with a book page that is enlarged.
double poster_scale(const book::Paper& paper) {
  constexpr double kLargestSheet = 297 * draw::kMillimetre * 432 * draw::kMillimetre;
  const double sheets = paper.width * paper.height / kLargestSheet;
  return std::clamp(std::pow(sheets, 0.7), 1.0, std::max(1.0, std::sqrt(2 * sheets)));
}

/// Sheets keep their ids, by which the key is checked.
std::vector<std::string> notes_of(const book::Book& book) {
  std::vector<std::string> notes;
  if (const auto& own = book.design.notes) {
    for (const book::Note note : *own) notes.push_back('{' + std::string(name_of(note)) + '}');
    return notes;
  }
  notes = book.design.style->captions.notes;
  if (book.design.solutions == book::Solutions::UpsideDown) std::erase(notes, "{answer}");
  const auto has_id = [](const std::string& note) { return note.find("{id}") != std::string::npos; };
  if (!book.pupils.empty() && !book.design.style->worksheet && !notes.empty() &&
      std::ranges::none_of(notes, has_id))
    notes.insert(notes.begin() + 1, "{id}");
  return notes;
}

std::vector<logic::Level> levels_in_book(const book::Book& book) {
  if (book.hide_levels) return {};
  std::set<logic::Level> levels;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) levels.insert(entry.label);
  }
  return {levels.begin(), levels.end()};
}

/// A pupil's own copy is a book, unless it is to have what only the head of a sheet holds.
bool wants_sheets(const book::Book& book) {
  const auto has_instructions = [](const book::Section& section) {
    return section.look.instructions.has_value();
  };
  if (book.design.style->worksheet || book.pupils.empty()) return book.design.style->worksheet;
  if (book.owner > 0 && book.design.style->slides) return false;
  return book.owner == 0 || book.design.fields || std::ranges::any_of(book.sections, has_instructions);
}

/// Large type follows the paper closely; small type hardly at all, since eyes stay the same.
book::Style fitted_style(const book::Book& book) {
  const book::Design& design = book.design;
  book::Style style = *design.style;
  const double scale = std::sqrt(design.paper.width * design.paper.height /
                                 (style.designed_for.width * style.designed_for.height));
  const double poster = poster_scale(design.paper) / poster_scale(style.designed_for);
  style.captions.notes = notes_of(book);
  style.buttons = style.buttons && !obstacle_to_buttons(book);
  book::TypeSizes& sizes = style.sizes;
  sizes.smallest = std::max(sizes.smallest, design.printer->smallest_type);
  for (const auto& [size, power] : {std::pair{&sizes.title, 0.85},
                                    {&sizes.heading, 0.6},
                                    {&sizes.subheading, 0.4},
                                    {&sizes.text, 0.3},
                                    {&sizes.caption, 0.3},
                                    {&sizes.note, 0.25}}) {
    *size = std::max(sizes.smallest, std::round(*size * poster * std::pow(scale / poster, power) * 4) / 4);
  }
  book::Margins& margins = style.margins;
  for (double* margin : {&margins.top, &margins.outer, &margins.bottom, &margins.inner}) {
    *margin *= std::pow(scale, 0.8);
  }
  style.answers = {style.answers.cell * poster, style.answers.grid * poster};
  book::Colors& colors = style.colors;
  for (Color* color :
       {&colors.text, &colors.muted, &colors.accent, &colors.grid, &colors.tint, &colors.shade}) {
    *color = printable_on(*design.printer, *color);
  }
  style.lines.rule = std::max(style.lines.rule * poster, design.printer->thinnest_line);
  return style;
}

}  // namespace

Context::Context(const book::Book& content)
    : book(content),
      design(content.design),
      printer(*design.printer),
      words(*design.catalogue),
      style(fitted_style(content)),
      enlargement(poster_scale(design.paper)),
      levels(levels_in_book(content)),
      has_sheets_(wants_sheets(content)) {
  const auto make = [&](const text::Family& family, double size, bool bold) {
    return text::Style{family, size, bold, words.direction(), words.code()};
  };
  types_ = {make(style.fonts.headings, style.sizes.title, true),
            make(style.fonts.headings, style.sizes.heading, true),
            make(style.fonts.headings, style.sizes.subheading, true),
            make(style.fonts.text, style.sizes.text, false),
            make(style.fonts.text, style.sizes.caption, false),
            make(style.fonts.text, style.sizes.note, false)};
  if (is_dated(book)) date_width_ = label_width(book, type(Role::Subheading)) / style.sizes.subheading;
}

bool Context::is_two_sided() const {
  return !has_sheets_ || has_facing_pages(design) || design.solutions == book::Solutions::NextPage;
}

text::Style Context::digit_type(double size, bool bold) const {
  return {style.fonts.digits, size, bold, text::Direction::LeftToRight, words.code()};
}

double Context::line_height(Role role) const { return type(role).size * leading(role); }

double Context::leading(Role role) const {
  // Arabic script reaches further above and below the line than Latin.
  const double extra = right_to_left() ? 0.25 : 0;
  return (role <= Role::Subheading ? 1.25 : style.leading) + extra;
}

text::Line Context::line(std::string_view text, Role role) const { return text::shape(text, type(role)); }

text::Line Context::line(std::string_view text, const text::Style& type, double width) const {
  text::Line whole = text::shape_to_fit(text, type, width, smallest_type());
  if (whole.width <= width + 0.01) return whole;

  const std::u32string characters = decode_utf8(text);
  text::Line best;
  for (std::size_t low = 0, high = characters.size(); low < high;) {
    const std::size_t kept = (low + high) / 2;
    const std::string start(trim(encode_utf8(characters.substr(0, kept))));
    text::Line shorter = text::shape(start + "…", type.sized(smallest_type()));
    if (shorter.width <= width) {
      best = std::move(shorter);
      low = kept + 1;
    } else {
      high = kept;
    }
  }
  return best;
}

draw::Stroke Context::pen(double width, Color color) const {
  return {std::max(width, printer.thinnest_line), printable(color)};
}

Color Context::printable(Color color) const { return printable_on(printer, color); }

book::Theme Context::theme() const {
  const book::Artwork& art = design.artwork;
  return art.title.theme.value_or(art.right.theme.value_or(book::Theme::Flowers));
}

Rect Context::within(const Rect& whole, const Rect& part) const {
  const double x = right_to_left() ? whole.right() - part.right() : whole.x + part.x;
  return {x, whole.y + part.y, part.width, part.height};
}

Rect put_line(Canvas& canvas, text::Line line, const Rect& box, Color color, Align align) {
  if (line.runs.empty()) return {box.x, box.y, 0, box.height};
  const bool backwards = line.direction == text::Direction::RightToLeft;
  if (align == Align::Start) align = backwards ? Align::Right : Align::Left;
  if (align == Align::End) align = backwards ? Align::Left : Align::Right;
  const double share = align == Align::Left ? 0 : align == Align::Centre ? 0.5 : 1;
  const Rect covered{box.x + (box.width - line.width) * share, box.y, line.width, box.height};

  // The tail of a j or the stroke of a gaf overhangs its letter, and must not stray into a margin.
  const text::Extent ink = line.ink();
  const double leftmost = box.x - ink.left;
  const double rightmost = box.right() - ink.right;
  const double x = leftmost <= rightmost ? std::clamp(covered.x, leftmost, rightmost)
                                         : std::lerp(leftmost, rightmost, share);
  const double baseline = box.centre().y + line.cap_height / 2;
  canvas.text(std::move(line), {x, baseline}, color);
  return covered;
}

}  // namespace gridpress::layout
