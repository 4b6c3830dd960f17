#include "layout/classroom/sheet_head.h"

#include <algorithm>
#include <utility>

#include "layout/classroom/sheets.h"
#include "layout/grid/legend.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

std::vector<book::Field> fields_of(const Context& context) {
  using enum book::Field;
  const bool has_all = context.style.name_lines || !context.book.pupils.empty();
  return context.design.fields.value_or(has_all ? std::vector{Name, Class, Date}
                                                : std::vector<book::Field>());
}

}  // namespace

SheetHead::SheetHead(const Context& context, const std::string& title, const std::string& subtitle,
                     const Geometry& geometry, const book::SectionLook& look, double width)
    : context_(context), whole_{0, 0, width, 0} {
  const double em = context.type(Role::Text).size;
  const book::Symbols& symbols = look.symbols;
  const std::vector<book::Field> fields = fields_of(context);
  const auto is_named = [](const book::Pupil& pupil) { return !pupil.name.empty(); };
  const bool has_name_in_corner = std::ranges::count(fields, book::Field::Name) == 0 &&
                                  std::ranges::any_of(context.book.pupils, is_named);
  const double corner = has_name_in_corner            ? 0.4 * width
                        : context.book.pupils.empty() ? 0
                                                      : 6 * context.type(Role::Note).size;
  Canvas canvas;
  const Paragraph heading = set_title(context, title, context.type(Role::Heading), width - corner, 2);
  double y = heading.draw(canvas, context.within(whole_, {0, 0, width - corner, 0}));
  corner_ = context.within(whole_, {width - corner, 0, corner, context.line_height(Role::Heading)});
  y = set_title(context, subtitle, context.type(Role::Text), width, 2).draw(canvas, {0, y, width, 0});
  y = fields.empty() ? y + em / 2 : add_fields(canvas, fields, y) + em;

  const Paragraph task{text::wrap(instruction(context, geometry, look), context.type(Role::Text), width),
                       context.leading(Role::Text), context.style.colors.text};
  if (look.instructions && task.height() > context.design.paper.height / 3) {
    throw Error(Failure::BadInput, look.instructions->place,
                "the instructions take over a third of the sheet",
                "shorten them, or make them a page of your own text in `front`");
  }
  y = task.draw(canvas, {0, y, width, 0});
  if (const double legend =
          context.style.legend ? legend_height(context, symbols, geometry.size(), width) : 0;
      legend > 0) {
    draw_legend(canvas, context, symbols, geometry.size(), {0, y + em / 2, width, legend});
    y += em / 2 + legend;
  }
  height_ = y + em / 2;
  common_ = draw::make_group(std::move(canvas));
}

Rect SheetHead::add_field(Canvas& canvas, book::Field field, const Rect& row) const {
  const std::string key = "worksheet." + std::string(name_of(field));
  const text::Style& type = context_.type(Role::Text);
  const Rect box = context_.within(whole_, row);
  const double taken = canvas
                           .text(context_.line(context_.words.text(key), type, box.width / 2),
                                 {context_.start(box), box.bottom() - type.size * 0.25},
                                 context_.style.colors.text, Align::Start)
                           .width +
                       type.size / 2;
  const Rect blank = context_.within(box, {taken, 0, box.width - taken, box.height});
  canvas.stroke(Path().line({blank.x, blank.bottom()}, {blank.right(), blank.bottom()}),
                context_.pen(context_.style.lines.rule));
  return blank;
}

double SheetHead::add_fields(Canvas& canvas, std::span<const book::Field> fields, double y) {
  const double em = context_.type(Role::Text).size;
  const double width = whole_.width;
  // High enough for a child's handwriting.
  const double row = 2.5 * em;
  double start = 0;
  if (fields.front() == book::Field::Name) {
    fields = fields.subspan(1);
    const bool is_wide = width >= 36 * em;
    const double name = is_wide ? width * (fields.size() == 2 ? 0.52 : 0.66) : width;
    name_ = add_field(canvas, book::Field::Name, {0, y, name, row});
    if (is_wide) start = name + em;
    if (!is_wide && !fields.empty()) y += row;
  }
  const double rest = std::min(width - start, static_cast<double>(fields.size()) * 18 * em);
  const double first = fields.size() == 2 ? (rest - em) * 0.44 : rest;
  if (!fields.empty()) add_field(canvas, fields.front(), {start, y, first, row});
  if (fields.size() == 2) add_field(canvas, fields.back(), {start + first + em, y, rest - first - em, row});
  return y + row;
}

void SheetHead::draw(Canvas& canvas, const Rect& box, int sheet) const {
  canvas.place(common_, draw::Transform::at(box.corner()));
  if (sheet == 0) return;
  const Color ink = context_.style.colors.text;
  const std::string name = pupil_name(context_, sheet);
  const bool is_in_corner = name_.empty() && !name.empty();
  put_line(canvas,
           context_.line(is_in_corner ? name : context_.words.text("worksheet.sheet", {{"number", sheet}}),
                         context_.type(is_in_corner ? Role::Subheading : Role::Note), corner_.width),
           corner_.moved(box.corner()), ink, Align::End);
  if (name_.empty()) return;

  // A long name shrinks, and one too long for that takes two lines.
  const text::Style& type = context_.type(Role::Subheading);
  const double legible = std::max(context_.smallest_type(), type.size / 2);
  const Rect blank = name_.moved(box.corner()).inset({0, type.size / 4, 0, type.size / 4});
  Paragraph lines{{text::shape_to_fit(name, type, blank.width, legible)}, 1.25, ink};
  if (lines.lines.front().width > blank.width)
    lines = set_title(context_, name, type.sized(legible), blank.width, 2);
  lines.draw(canvas, {blank.x, blank.bottom() - lines.height() - 1, blank.width, 0});
}

}  // namespace gridpress::layout
