#include "layout/matter/display_page.h"

#include <algorithm>
#include <utility>

#include "layout/ornament/frames.h"
#include "layout/page/flow.h"
#include "layout/puzzles/level_marks.h"

namespace gridpress::layout {
namespace {

using book::Look;

/// Blocks under one another, each with the space that parts it from the one before.
class Stack {
 public:
  double height() const { return height_; }

  void add(double space, double height, Painter painter) {
    if (height <= 0) return;
    const double top = blocks_.empty() ? 0 : height_ + space;
    blocks_.push_back({top, height, std::move(painter)});
    height_ = top + height;
  }

  void add(double space, const Paragraph& text) {
    add(space, text.height(), [text](Canvas& canvas, const Rect& box) { text.draw(canvas, box); });
  }

  void put(PagePlan& plan, const Rect& column, double top) const {
    for (const Block& block : blocks_)
      plan.put({column.x, top + block.top, column.width, block.height}, block.painter);
  }

 private:
  struct Block {
    double top;
    double height;
    Painter painter;
  };
  std::vector<Block> blocks_;
  double height_ = 0;
};

bool is_centred(Look look) { return look == Look::Classic || look == Look::Playful || look == Look::Ornate; }

/// Sets the parts above and below the emblem.
class DisplaySetter {
 public:
  DisplaySetter(const Context& context, double width)
      : context_(context),
        colors_(context.style.colors),
        width_(width),
        align_(is_centred(context.style.look) ? Align::Centre : Align::Start) {}

  /// A box of that size in a row, where the look aligns things.
  Rect aligned(const Rect& row, double width) const {
    return context_.within(row,
                           {align_ == Align::Centre ? (row.width - width) / 2 : 0, 0, width, row.height});
  }

  Stack head(const DisplayPage& display) const {
    const double unit = display.title_size;
    const book::TypeSizes& sizes = context_.style.sizes;
    Stack stack;
    const bool is_ornate = context_.style.look == Look::Ornate;
    const text::Style plain = is_ornate ? context_.type(Role::Text).in_italics() : context_.type(Role::Text);
    stack.add(0, words(display.kicker, plain.sized(sizes.subheading), 1, colors_.muted));
    add_title(stack, display);
    if (is_ornate && !display.subtitle.empty()) {
      stack.add(unit * 0.25, unit * 0.36, [&context = context_, unit](Canvas& canvas, const Rect& row) {
        draw_flourish(canvas, context, row, std::min(row.width, 4 * unit));
      });
    }
    const double subtitle_size = std::max(sizes.subheading, unit * 0.34);
    stack.add(unit * 0.3, words(display.subtitle, plain.sized(subtitle_size), 3, colors_.text));
    const double mark = std::min(unit * 0.26, width_ / 9);
    if (display.level && level_marks_width(context_, mark) > 0) {
      stack.add(unit * 0.4, mark, [*this, level = *display.level, mark](Canvas& canvas, const Rect& row) {
        draw_level_marks(canvas, context_, level, aligned(row, level_marks_width(context_, mark)));
      });
    }
    return stack;
  }

  Stack foot(const DisplayPage& display) const {
    const double size = context_.style.sizes.text;
    Stack stack;
    std::vector<std::string> texts = display.paragraphs;
    texts.insert(texts.begin(), display.rule);
    for (const std::string& text : texts) {
      Paragraph paragraph =
          words(text, context_.type(Role::Text), 20, colors_.text, std::max(0.0, width_ - 34 * size) / 2);
      paragraph.leading = context_.leading(Role::Text);
      stack.add(size * 0.6, paragraph);
    }
    if (!display.facts.empty()) add_facts(stack, display.facts);
    stack.add(size * 3, words(display.signature, context_.type(Role::Subheading), 2, colors_.text));
    stack.add(size, words(display.credit, context_.type(Role::Note), 1, colors_.muted));
    return stack;
  }

  /// A rule's picture, the logo or the device.
  void draw_emblem(Canvas& canvas, const Rect& row, const DisplayPage& display) const {
    if (display.picture) {
      const Figure figure = display.picture(row);
      figure.place(canvas, aligned(row, figure.width));
    } else if (const draw::ImagePtr& logo = context_.design.logo) {
      const Rect size = logo->fitted({0, 0, row.width * 0.6, row.height});
      canvas.picture(logo, aligned({row.x, row.y + size.y, row.width, size.height}, size.width));
    } else {
      draw_device(canvas, context_, display.device, row);
    }
  }

 private:
  Paragraph words(const std::string& text, const text::Style& type, int lines, Color color,
                  double inset = 0) const {
    Paragraph paragraph = set_title(context_, text, type, width_ - 2 * inset, lines);
    paragraph.color = color;
    paragraph.align = align_;
    return paragraph;
  }

  void add_title(Stack& stack, const DisplayPage& display) const {
    const double unit = display.title_size;
    const Look look = context_.style.look;
    const double inset =
        look == Look::Banded || look == Look::Playful ? std::min(unit * 0.45, width_ * 0.07) : 0;
    Paragraph title = words(display.title, context_.type(Role::Title).sized(unit), 4,
                            look == Look::Banded ? draw::kWhite : colors_.accent, inset);
    title.leading -= 0.07;
    if (look == Look::Bold) title.leading -= 0.1;
    const double above = look == Look::Banded ? 2.5 * inset : look == Look::Bold ? 0.55 * unit : inset;
    const double below = look == Look::Plain ? unit * 0.35 : inset;
    stack.add(unit * 0.15, above + title.height() + below,
              [&colors = colors_, title, look, inset, above, unit](Canvas& canvas, const Rect& box) {
                if (look == Look::Banded) canvas.fill(Path().rect(box), colors.accent);
                if (look == Look::Playful) canvas.fill(Path().rounded_rect(box, 1.5 * inset), colors.tint);
                if (look == Look::Plain)
                  canvas.fill(Path().rect(box.inset({box.height - unit * 0.11, 0, 0, 0})), colors.accent);
                if (look == Look::Bold)
                  canvas.fill(Path().rect({box.x, box.y, box.width, 0.3 * unit}), colors.accent);
                title.draw(canvas, box.inset({above, inset, 0, inset}));
              });
  }

  void add_facts(Stack& stack, const std::vector<Fact>& facts) const {
    const book::TypeSizes& sizes = context_.style.sizes;
    const text::Style figures =
        context_.type(Role::Subheading).sized((sizes.subheading * 2 + sizes.heading) / 3);
    const double upper = figures.size * 1.5;
    const auto count = static_cast<double>(facts.size());
    const double pitch = std::min(width_ / count, sizes.text * 9.5);
    stack.add(sizes.text * 1.8, upper + sizes.note * 1.7,
              [*this, facts, figures, upper, pitch, count](Canvas& canvas, const Rect& row) {
                const Rect all = aligned(row, pitch * count);
                double x = 0;
                for (const Fact& fact : facts) {
                  const Rect box = context_.within(all, {x, 0, pitch, row.height});
                  put_line(canvas, context_.line(fact.figure, figures, pitch * 0.92),
                           {box.x, box.y, pitch, upper}, colors_.accent, align_);
                  put_line(canvas, context_.line(fact.label, context_.type(Role::Note), pitch * 0.92),
                           box.inset({upper, 0, 0, 0}), colors_.muted, align_);
                  x += pitch;
                }
              });
  }

  const Context& context_;
  const book::Colors& colors_;
  double width_;
  Align align_;
};

/// Makes the display take less room, and reports whether it could.
bool abridge(DisplayPage& display, const Context& context) {
  if (display.title_size > context.style.sizes.heading) {
    display.title_size = std::max(context.style.sizes.heading, display.title_size * 0.8);
  } else if (!display.paragraphs.empty()) {
    display.paragraphs.pop_back();
  } else if (!display.facts.empty() || display.level) {
    display.facts.clear();
    display.level.reset();
  } else if (display.picture) {
    display.picture = nullptr;
  } else if (display.title_size > context.smallest_type()) {
    display.title_size = std::max(context.smallest_type(), display.title_size * 0.8);
  } else if (!display.rule.empty()) {
    display.rule.clear();
  } else {
    return false;
  }
  return true;
}

/// The height of the emblem, out of that much spare room; 0 for none.
double emblem_height(const Context& context, const DisplayPage& display, const Rect& page, double spare) {
  if (display.picture) return std::min(page.width * 0.62, spare * 0.74);
  const double wish = std::min(page.width * (display.facts.empty() ? 0.5 : 0.4), spare * 0.56);
  if (const draw::ImagePtr& logo = context.design.logo) {
    // It grows only as far as it stays sharp.
    const double sharp = logo->height * draw::kInch / std::max(context.printer.lowest_dpi, 200.0);
    const double small = std::min(page.height * 0.1, display.title_size * 1.6);
    return std::min(spare * 0.8, std::max(small, std::min(sharp, 0.7 * wish)));
  }
  return display.art.image || wish < 0.18 * std::min(page.width, page.height) ? 0 : wish;
}

/// The words above and below the emblem, and the height that they leave.
struct SetDisplay {
  Stack head;
  Stack foot;
  double spare = 0;
};

SetDisplay set_display(const Context& context, const DisplaySetter& setter, DisplayPage& display,
                       double height) {
  while (true) {
    const double for_emblem = display.picture ? 0.3 * height : context.design.logo ? 0.12 * height : 0;
    SetDisplay set{setter.head(display), setter.foot(display)};
    set.spare = height - set.head.height() - set.foot.height();
    if (set.spare >= std::max(2 * context.style.sizes.text, for_emblem)) return set;
    if (abridge(display, context)) continue;
    throw Error(Failure::BadInput, {.key = "title"},
                "a title and the lines that go with it do not fit their page",
                "shorten them, or use larger paper");
  }
}

}  // namespace

void add_display_page(PagePlan& plan, DisplayPage display) {
  const Context& context = plan.context;
  const bool has_plate = plan.use_art(display.art, display.art, ArtUse::Display).is_under_text();
  const double padding = has_plate ? 0.05 * plan.body().width : 0;
  const Rect page = plan.body(Furniture::None).inset(2 * padding);
  const DisplaySetter setter(context, page.width);
  const auto [head, foot, spare] = set_display(context, setter, display, page.height);
  const double emblem = emblem_height(context, display, page, spare);

  // The white is shared out above the head, around the emblem and under the foot. A plate leaves it to the
  // art.
  const bool hangs = !has_plate && (context.style.look == Look::Banded || context.style.look == Look::Bold);
  const double share = (spare - emblem) / (hangs ? 2.5 : 4);
  const double gap = (has_plate ? std::min(share, padding) : share) * (emblem > 0 ? 1 : 0.5);
  const double height =
      page.height - spare + emblem + gap * (has_plate && foot.height() == 0 ? (emblem > 0 ? 1 : 0) : 2);
  const double top = page.y + (hangs ? 0
                                     : (page.height - height) * (has_plate    ? 0.35
                                                                 : emblem > 0 ? 0.6
                                                                              : 0.42));
  plan.add_page(Furniture::None);
  if (has_plate) {
    plan.put(Rect{page.x, top, page.width, height}.inset(-padding),
             [padding](Canvas& canvas, const Rect& box) {
               canvas.fill(Path().rounded_rect(box, padding / 2), draw::kWhite);
             });
  }
  head.put(plan, page, top);
  const double middle = top + head.height() + gap;
  if (emblem > 0) {
    plan.put({page.x, middle, page.width, emblem}, [setter, display](Canvas& canvas, const Rect& row) {
      setter.draw_emblem(canvas, row, display);
    });
  }
  foot.put(plan, page, middle + emblem + gap);
  plan.use_artwork(context.design.artwork);
}

}  // namespace gridpress::layout
