#include "layout/matter/display_page.h"

#include <algorithm>
#include <utility>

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

/// The puzzle's cells as tiles: dark where it has a clue.
void draw_emblem(Canvas& canvas, const Rect& box, const Context& context, const book::Entry& entry) {
  const Geometry& geometry = *entry.puzzle.geometry;
  const book::Colors& colors = context.style.colors;
  const double gap = 0.13;
  const double pitch = box.width / (geometry.span() - gap);
  const double side = pitch * (1 - gap);
  const Look look = context.style.look;
  const double radius = side * (look == Look::Playful ? 0.5 : look == Look::Classic ? 0.16 : 0);
  const auto tile = [&](Color color) {
    Canvas shape;
    shape.fill(radius > 0 ? Path().rounded_rect({0, 0, side, side}, radius) : Path().rect({0, 0, side, side}),
               context.printable(color));
    return draw::make_group(std::move(shape));
  };
  const draw::Group dark = tile(colors.accent);
  const draw::Group middle = tile(colors.accent.mixed(colors.tint, 0.55));
  const draw::Group pale = tile(colors.tint);

  // A puzzle without clues takes its pattern from its constraints.
  const bool bare = entry.puzzle.clue_count() == 0;
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    const Position at = geometry.position(cell);
    const auto constraints = geometry.constraints_at(cell);
    const int number = bare ? (constraints.empty() ? -1 : constraints.front()) : entry.puzzle.givens[cell];
    const bool marked = bare ? number % 5 < 2 : number != kBlank;
    const Point corner = box.corner() + Point{1.0 * at.column, 1.0 * at.row} * pitch;
    canvas.place(!marked ? pale : number % 2 == 0 ? middle : dark, draw::Transform::at(corner));
  }
}

/// Sets the parts above and below the emblem.
class DisplaySetter {
 public:
  DisplaySetter(const Context& context, double width)
      : context_(context),
        colors_(context.style.colors),
        width_(width),
        align_(context.style.look == Look::Classic || context.style.look == Look::Playful ? Align::Centre
                                                                                          : Align::Start) {}

  /// A box of that size in a row, where the look aligns things.
  Rect aligned(const Rect& row, double width) const {
    return context_.within(row,
                           {align_ == Align::Centre ? (row.width - width) / 2 : 0, 0, width, row.height});
  }

  Stack head(const DisplayPage& display, double page_height) const {
    const double unit = display.title_size;
    const book::TypeSizes& sizes = context_.style.sizes;
    Stack stack;
    if (display.logo) add_logo(stack, display.logo, std::min(page_height * 0.1, unit * 1.6));
    stack.add(0, words(display.kicker, context_.type(Role::Text).sized(sizes.subheading), 1, colors_.muted));
    add_title(stack, display);
    const double subtitle_size = std::max(sizes.subheading, unit * 0.34);
    stack.add(unit * 0.3,
              words(display.subtitle, context_.type(Role::Text).sized(subtitle_size), 3, colors_.text));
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
    for (const std::string& text : display.paragraphs) {
      Paragraph paragraph =
          words(text, context_.type(Role::Text), 20, colors_.text, std::max(0.0, width_ - 34 * size) / 2);
      paragraph.leading = context_.leading(Role::Text);
      stack.add(size * 0.6, paragraph);
    }
    if (!display.facts.empty()) add_facts(stack, display.facts);
    stack.add(size * 3, words(display.signature, context_.type(Role::Subheading), 2, colors_.text));
    return stack;
  }

 private:
  Paragraph words(const std::string& text, const text::Style& type, int lines, Color color,
                  double inset = 0) const {
    Paragraph paragraph = set_title(context_, text, type, width_ - 2 * inset, lines);
    paragraph.color = color;
    paragraph.align = align_;
    return paragraph;
  }

  void add_logo(Stack& stack, const draw::ImagePtr& logo, double height) const {
    stack.add(0, height * 1.3, [*this, logo, height](Canvas& canvas, const Rect& row) {
      const Rect size = logo->fitted({0, 0, row.width * 0.6, height});
      canvas.picture(logo,
                     aligned({row.x, row.y + height - size.height, row.width, size.height}, size.width));
    });
  }

  void add_title(Stack& stack, const DisplayPage& display) const {
    const double unit = display.title_size;
    const Look look = context_.style.look;
    const double inset =
        look == Look::Banded || look == Look::Playful ? std::min(unit * 0.45, width_ * 0.07) : 0;
    Paragraph title = words(display.title, context_.type(Role::Title).sized(unit), 4,
                            look == Look::Banded ? draw::kWhite : colors_.accent, inset);
    title.leading -= 0.07;
    const double above = look == Look::Banded ? 2.5 * inset : inset;
    const double below = look == Look::Plain ? unit * 0.35 : inset;
    stack.add(unit * 0.15, above + title.height() + below,
              [&colors = colors_, title, look, inset, above, unit](Canvas& canvas, const Rect& box) {
                if (look == Look::Banded) canvas.fill(Path().rect(box), colors.accent);
                if (look == Look::Playful) canvas.fill(Path().rounded_rect(box, 1.5 * inset), colors.tint);
                if (look == Look::Plain)
                  canvas.fill(Path().rect(box.inset({box.height - unit * 0.11, 0, 0, 0})), colors.accent);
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
  } else if (display.title_size > context.smallest_type()) {
    display.title_size = std::max(context.smallest_type(), display.title_size * 0.8);
  } else {
    return false;
  }
  return true;
}

}  // namespace

void add_display_page(PagePlan& plan, DisplayPage display) {
  const Context& context = plan.context;
  const Rect page = plan.body(Furniture::None);
  const DisplaySetter setter(context, page.width);
  Stack head;
  Stack foot;
  double spare = 0;
  while (true) {
    head = setter.head(display, page.height);
    foot = setter.foot(display);
    spare = page.height - head.height() - foot.height();
    if (spare >= 2 * context.style.sizes.text) break;
    if (!abridge(display, context)) {
      throw Error(Failure::BadInput, {.key = "title"},
                  "a title and the lines that go with it do not fit their page",
                  "shorten them, or use larger paper");
    }
  }

  double emblem = std::min(page.width * (display.facts.empty() ? 0.56 : 0.44), spare * 0.56);
  if (display.emblem == nullptr || emblem < 0.18 * std::min(page.width, page.height)) emblem = 0;
  // The white is shared out above the head, around the emblem and under the foot.
  const bool hangs = context.style.look == Look::Banded;
  const double share = (spare - emblem) / (hangs ? 2.5 : 4);
  const double top = hangs ? 0 : share * 1.3;
  plan.add_page(Furniture::None);
  head.put(plan, page, top);
  const double middle = top + head.height() + share * (emblem > 0 ? 1 : 0.5);
  if (emblem > 0) {
    plan.put({0, middle, page.width, emblem},
             [setter, &context, entry = display.emblem](Canvas& canvas, const Rect& row) {
               draw_emblem(canvas, setter.aligned(row, row.height), context, *entry);
             });
  }
  foot.put(plan, page, middle + emblem + share * (emblem > 0 ? 1 : 0.5));
}

}  // namespace gridpress::layout
