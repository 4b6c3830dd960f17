#include "layout/classroom/sheet_head.h"

#include <algorithm>
#include <utility>

#include "explain/rules.h"
#include "layout/classroom/sheets.h"
#include "layout/grid/legend.h"

namespace gridpress::layout {

SheetHead::SheetHead(const Context& context, const std::string& title, const std::string& subtitle,
                     const Geometry& geometry, const book::Symbols& symbols, double width)
    : context_(context), whole_{0, 0, width, 0} {
  const double em = context.type(Role::Text).size;
  const double corner = context.book.pupils.empty() ? 0 : 6 * context.type(Role::Note).size;
  Canvas canvas;
  const Paragraph heading = set_title(context, title, context.type(Role::Heading), width - corner, 2);
  double y = heading.draw(canvas, context.within(whole_, {0, 0, width - corner, 0}));
  corner_ = context.within(whole_, {width - corner, 0, corner, context.line_height(Role::Heading)});
  y = set_title(context, subtitle, context.type(Role::Text), width, 2).draw(canvas, {0, y, width, 0});
  const bool has_fields = context.style.name_lines || !context.book.pupils.empty();
  y = has_fields ? add_fields(canvas, y) + em : y + em / 2;

  const explain::Wording wording = wording_for(context.words, geometry, symbols);
  y = set_paragraph(context, explain::rules_in_one_sentence(wording), Role::Text, width)
          .draw(canvas, {0, y, width, 0});
  if (const double legend =
          context.style.legend ? legend_height(context, symbols, geometry.size(), width) : 0;
      legend > 0) {
    draw_legend(canvas, context, symbols, geometry.size(), {0, y + em / 2, width, legend});
    y += em / 2 + legend;
  }
  height_ = y + em / 2;
  common_ = draw::make_group(std::move(canvas));
}

Rect SheetHead::add_field(Canvas& canvas, const std::string& key, const Rect& row) const {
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

double SheetHead::add_fields(Canvas& canvas, double y) {
  const double em = context_.type(Role::Text).size;
  const double width = whole_.width;
  // High enough for a child's handwriting.
  const double row = 2.5 * em;
  const bool in_one_row = width >= 36 * em;
  const double name = in_one_row ? width * 0.52 : width;
  name_ = add_field(canvas, "worksheet.name", {0, y, name, row});

  const double start = in_one_row ? name + em : 0;
  if (!in_one_row) y += row;
  const double group = (width - start - em) * 0.44;
  add_field(canvas, "worksheet.class", {start, y, group, row});
  add_field(canvas, "worksheet.date", {start + group + em, y, width - start - group - em, row});
  return y + row;
}

void SheetHead::draw(Canvas& canvas, const Rect& box, int sheet) const {
  canvas.place(common_, draw::Transform::at(box.corner()));
  if (sheet == 0) return;
  const Color ink = context_.style.colors.text;
  const std::string number = context_.words.text("worksheet.sheet", {{"number", sheet}});
  put_line(canvas, context_.line(number, context_.type(Role::Note), corner_.width),
           corner_.moved(box.corner()), ink, Align::End);

  // A long name shrinks, and one too long for that takes two lines.
  const std::string name = pupil_name(context_, sheet);
  const text::Style& type = context_.type(Role::Subheading);
  const double legible = std::max(context_.smallest_type(), type.size / 2);
  const Rect blank = name_.moved(box.corner()).inset({0, type.size / 4, 0, type.size / 4});
  Paragraph lines{{text::shape_to_fit(name, type, blank.width, legible)}, 1.25, ink};
  if (lines.lines.front().width > blank.width)
    lines = set_title(context_, name, type.sized(legible), blank.width, 2);
  lines.draw(canvas, {blank.x, blank.bottom() - lines.height() - 1, blank.width, 0});
}

}  // namespace gridpress::layout
