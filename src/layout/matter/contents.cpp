#include "layout/matter/contents.h"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "layout/page/book_names.h"
#include "layout/page/flow.h"
#include "layout/puzzles/level_marks.h"

namespace gridpress::layout {
namespace {

/// The contents has a bookmark, but does not list itself.
bool is_listed(const ContentsEntry& entry, const Context& context) {
  return entry.depth == 0 && entry.title != context.words.text("book.contents");
}

double contents_row(const Context& context) {
  return std::min(context.style.sizes.subheading * 2.9,
                  context.style.sizes.subheading + 26 * context.enlargement);
}

/// For the rows. Every page of the contents repeats the heading, so all have as much.
double contents_height(const PagePlan& plan) {
  const Rect body = plan.body(Furniture::Number);
  const double heading =
      set_heading(plan.context, plan.context.words.text("book.contents"), body.width).height;
  return body.height - heading;
}

int listed_count(const PagePlan& plan) {
  return static_cast<int>(std::ranges::count_if(
      plan.contents(), [&](const ContentsEntry& entry) { return is_listed(entry, plan.context); }));
}

/// Rows move closer together where that saves a page.
int most_contents_rows(const PagePlan& plan) {
  constexpr double kTightestRow = 0.75;
  return std::max(1, static_cast<int>(contents_height(plan) / (kTightestRow * contents_row(plan.context))));
}

/// Their numbers or dates; or their count, where the title gives the dates.
std::string puzzles_in(const Context& context, const book::Section& section) {
  const auto count = static_cast<int>(section.entries.size());
  const std::string range = label_range(context.book, section.entries.front(), section.entries.back());
  if (!is_dated(context.book)) return context.words.plural("book.numbered", count, {{"numbers", range}});
  return section.title.empty() ? context.words.plural("book.puzzles", count) : range;
}

/// A section's puzzle numbers and level, ending at the end of `room`, as far as they fit.
void draw_section_details(Canvas& canvas, const Context& context, const Rect& room,
                          const book::Section& section) {
  const double size = context.style.sizes.text;
  const double mark = level_mark_height(context, size);
  const double marks = level_marks_width(context, mark);
  const Range<logic::Level> levels = levels_of(section);
  if (room.width < marks + size) return;
  if (levels.low == levels.high) {
    draw_level_marks(canvas, context, levels.low,
                     context.within(room, {room.width - marks, (room.height - mark) / 2, marks, mark}));
  }
  const Rect rest = context.within(room, {0, 0, room.width - marks - 1.5 * size, room.height});
  text::Line line = context.line(puzzles_in(context, section), Role::Note);
  if (line.width + size <= rest.width)
    put_line(canvas, std::move(line), rest, context.style.colors.muted, Align::End);
}

void draw_contents_row(Canvas& canvas, const PagePlan& plan, const Rect& row, const ContentsEntry& entry,
                       double widest_title) {
  const Context& context = plan.context;
  const book::Colors& colors = context.style.colors;
  const text::Style type = context.type(Role::Subheading).in_bold(entry.section != nullptr);
  const double for_number =
      text::shape(context.words.number(plan.page() * 10), type.in_bold()).width + type.size;
  put_line(canvas, context.line(entry.title, type, row.width - for_number), row, colors.text);
  put_line(canvas, text::shape(context.words.number(entry.page), type), row, colors.text, Align::End);
  if (entry.section != nullptr) {
    const Rect room =
        context.within(row, {widest_title, 0, row.width - widest_title - for_number, row.height});
    draw_section_details(canvas, context, room, *entry.section);
  }
  canvas.fill(Path().rect({row.x, row.bottom(), row.width, context.style.lines.rule}),
              context.printable(colors.muted.mixed(draw::kWhite, 0.6)));
  plan.link(canvas, row, entry.page);
}

void draw_contents(Canvas& canvas, const PagePlan& plan, const Rect& box, double height, int page,
                   int page_count) {
  const Context& context = plan.context;
  const int count = (listed_count(plan) + page_count - 1) / page_count;
  const int first = page * count;
  std::vector<const ContentsEntry*> entries;
  double widest_title = 0;
  int index = 0;
  for (const ContentsEntry& entry : plan.contents()) {
    if (!is_listed(entry, context) || index++ < first || std::ssize(entries) == count) continue;
    entries.push_back(&entry);
    if (entry.section != nullptr)
      widest_title = std::max(widest_title, context.line(entry.title, Role::Subheading).width);
  }
  Rect row{box.x, box.y, box.width, std::min(contents_row(context), height / count)};
  for (const ContentsEntry* entry : entries) {
    draw_contents_row(canvas, plan, row, *entry, widest_title);
    row.y += row.height;
  }
}

}  // namespace

int contents_page_count(const PagePlan& plan) {
  const auto has_contents = std::ranges::any_of(plan.contents(), [&](const ContentsEntry& entry) {
    return entry.depth == 0 && !is_listed(entry, plan.context);
  });
  return has_contents ? (listed_count(plan) - 1) / most_contents_rows(plan) + 1 : 0;
}

void add_contents(PagePlan& plan, int page_count) {
  const std::string title = plan.context.words.text("book.contents");
  const Rect body = plan.body(Furniture::Number);
  const Heading heading = set_heading(plan.context, title, body.width);
  const double height = contents_height(plan);
  for (int page = 0; page < page_count; ++page) {
    plan.add_page(Furniture::Number);
    if (page == 0) plan.mark(title);
    plan.put({0, 0, body.width, heading.height}, heading.painter);
    plan.put(body.inset({heading.height - plan.context.style.sizes.heading * 0.5, 0, 0, 0}),
             [&plan, height, page, page_count](Canvas& canvas, const Rect& box) {
               draw_contents(canvas, plan, box, height, page, page_count);
             });
  }
}

}  // namespace gridpress::layout
