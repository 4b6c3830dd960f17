#include "layout/page/flow.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "layout/ornament/frames.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

Color color_of(const Context& context, Role role) {
  const book::Colors& colors = context.style.colors;
  return role <= Role::Subheading ? colors.accent : role == Role::Note ? colors.muted : colors.text;
}

}  // namespace

double Paragraph::height() const {
  return lines.empty() ? 0 : static_cast<double>(lines.size()) * lines.front().size * leading;
}

double Paragraph::draw(Canvas& canvas, const Rect& box) const {
  Rect band{box.x, box.y, box.width, lines.empty() ? 0 : lines.front().size * leading};
  for (const text::Line& line : lines) {
    put_line(canvas, line, band, color, align);
    band.y += band.height;
  }
  return band.y;
}

Paragraph set_paragraph(const Context& context, std::string_view text, Role role, double width) {
  return {text::wrap(text::bold_spans(text), context.type(role), width), context.leading(role),
          color_of(context, role)};
}

Paragraph set_title(const Context& context, std::string_view text, const text::Style& type, double width,
                    int most_lines) {
  return {text::wrap_to_fit(text, type, width, most_lines, context.smallest_type()),
          context.leading(Role::Title), context.style.colors.text};
}

Heading set_heading(const Context& context, std::string_view title, double width, Align align) {
  const book::Style& style = context.style;
  const double size = style.sizes.heading;
  const bool boxed = style.look == book::Look::Banded || style.look == book::Look::Playful;
  const draw::Insets padding =
      boxed ? draw::Insets{size * 0.3, size * 0.55, size * 0.3, size * 0.55}
            : draw::Insets{size * (style.look == book::Look::Classic ? 0.6 : 0.1), 0, size * 0.3, 0};
  Paragraph text = set_title(context, title, context.type(Role::Heading), width - 2 * padding.left, 2);
  text.color = style.look == book::Look::Banded ? draw::kWhite : style.colors.accent;
  text.align = style.look == book::Look::Ornate ? Align::Centre : align;
  const double height = padding.top + text.height() + padding.bottom;

  const double gap = size * (style.look == book::Look::Ornate ? 1.2 : 0.7);
  return {
      height + gap, [&context, text, padding, height, size](Canvas& canvas, const Rect& whole) {
        const Rect box{whole.x, whole.y, whole.width, height};
        const book::Colors& colors = context.style.colors;
        switch (context.style.look) {
          case book::Look::Classic:
            canvas.fill(Path().rect({box.x, box.bottom(), box.width, context.style.lines.rule}),
                        colors.muted);
            break;
          case book::Look::Plain:
            canvas.fill(Path().rect({box.x, box.bottom(), box.width, size * 0.1}), colors.accent);
            break;
          case book::Look::Banded:
            canvas.fill(Path().rect(box), colors.accent);
            break;
          case book::Look::Playful:
            canvas.fill(Path().rounded_rect(box, size * 0.5), colors.tint);
            break;
          case book::Look::Ornate:
            draw_flourish(canvas, context, {box.x, box.bottom() - size * 0.1, box.width, size * 0.6},
                          std::min(box.width, 7 * size));
            break;
          case book::Look::Bold:
            canvas.fill(Path().rect(context.within(box, {0, height, 2 * size, size * 0.26})), colors.accent);
            break;
        }
        text.draw(canvas, box.inset(padding));
      }};
}

Heading set_page_title(const Context& context, const std::string& title,
                       const std::vector<std::string>& puzzles) {
  const book::TypeSizes& sizes = context.style.sizes;
  const text::Style type = context.type(Role::Heading).sized((sizes.heading + 2 * sizes.subheading) / 3);
  const double height = type.size * 1.7;
  return {
      height + std::min(sizes.note * 1.2, 10 * context.enlargement),
      [=, &context](Canvas& canvas, const Rect& whole) {
        const book::Colors& colors = context.style.colors;
        const Rect box{whole.x, whole.y, whole.width, height};
        const double room = std::max(box.width / 2, box.width - text::shape(title, type).width - type.size);
        text::Line end;
        for (const std::string& name : puzzles) {
          end = text::shape_to_fit(name, type.in_bold(false), room,
                                   std::max(context.smallest_type(), 0.7 * type.size));
          if (end.width <= room + 0.01) break;
          end = {};
        }
        put_line(canvas, context.line(title, type, box.width - end.width - type.size / 2), box,
                 colors.accent);
        put_line(canvas, end, box, colors.muted, Align::End);
        canvas.fill(Path().rect({box.x, box.bottom(), box.width, context.style.lines.rule}), colors.muted);
      }};
}

Flow::Flow(PagePlan& plan, std::string title, std::optional<Align> own)
    : plan_(plan), title_(std::move(title)), own_(own) {
  plan_.add_page(Furniture::Number);
  height_ = plan_.body(Furniture::Number).height;
  if (title_.empty()) return;
  plan_.mark(title_);
  Heading heading = set_heading(plan_.context, title_, width(), own.value_or(Align::Start));
  figure(heading.height, std::move(heading.painter));
}

double Flow::gap() const { return plan_.context.line_height(Role::Text) * 0.55; }

void Flow::subheading(std::string_view text, double keep_with) {
  const Paragraph heading = set(text, Role::Subheading, width());
  space(gap());
  keep(heading.height() + gap() / 2 + std::max(keep_with, 2 * plan_.context.line_height(Role::Text)));
  run(heading, 0);
  space(gap() / 2);
}

void Flow::paragraph(std::string_view text, Role role) {
  run(set(text, role, width()), 0);
  space(gap());
}

void Flow::item(std::string_view marker, std::string_view text) {
  if (own_ == Align::Centre || own_ == Align::Right) {
    run(set(std::string(marker) + ' ' + std::string(text), Role::Text, width()), 0);
    return space(gap() / 2);
  }
  const Context& context = plan_.context;
  const text::Line sign = text::shape(marker, context.type(Role::Text).in_bold());
  const double indent = std::max(1.6 * sign.size, sign.width + 0.4 * sign.size);
  const Paragraph body = set(text, Role::Text, width() - indent);
  const double line = context.line_height(Role::Text);
  keep(body.lines.size() < 4 ? std::max(line, body.height()) : 2 * line);
  plan_.put({0, y_, indent, line}, [&context, sign](Canvas& canvas, const Rect& box) {
    put_line(canvas, sign, box, context.style.colors.accent);
  });
  if (body.lines.empty()) y_ += line;
  run(body, indent);
  space(gap() / 2);
}

void Flow::figure(double height, Painter painter) {
  keep(height);
  plan_.put({0, y_, width(), height}, std::move(painter));
  y_ += height;
}

void Flow::space(double height) {
  if (y_ > 0) y_ += height;
}

void Flow::keep(double height) {
  if (y_ > 0 && height > room() + 0.001) new_page();
}

void Flow::new_page() {
  plan_.add_page(Furniture::Full, title_);
  height_ = plan_.body().height;
  y_ = 0;
}

Paragraph Flow::set(std::string_view text, Role role, double width) const {
  const Context& context = plan_.context;
  if (!own_) return set_paragraph(context, text, role, width);
  return {text::wrap(text::bold_and_italic_spans(text), context.type(role), width), context.leading(role),
          color_of(context, role), *own_};
}

void Flow::run(const Paragraph& text, double indent) {
  for (auto next = text.lines.begin(); next != text.lines.end();) {
    const std::ptrdiff_t left = text.lines.end() - next;
    const double line = next->size * text.leading;
    keep(line * static_cast<double>(left < 4 ? left : 2));
    const auto fitting = std::max<std::ptrdiff_t>(1, std::lround(std::floor(room() / line + 0.001)));
    const std::ptrdiff_t taken =
        fitting >= left ? left : std::max<std::ptrdiff_t>(1, std::min(fitting, left - 2));

    const Paragraph part{{next, next + taken}, text.leading, text.color, text.align};
    plan_.put({indent, y_, width() - indent, part.height()},
              [part](Canvas& canvas, const Rect& box) { part.draw(canvas, box); });
    y_ += part.height();
    next += taken;
    if (taken < left) new_page();
  }
}

}  // namespace gridpress::layout
