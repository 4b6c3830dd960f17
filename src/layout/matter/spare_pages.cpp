#include "layout/matter/spare_pages.h"

#include <algorithm>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "grid/boards.h"
#include "layout/grid/grid_painter.h"
#include "layout/page/book_names.h"
#include "layout/page/flow.h"
#include "layout/page/slots.h"

// Pages for the solver to write on.
namespace gridpress::layout {
namespace {

/// Room for handwriting, which does not shrink with the paper as type does.
double writing_line(const Context& context) {
  return std::max(7 * draw::kMillimetre, 1.9 * context.style.sizes.text);
}

draw::Stroke writing_pen(const Context& context) {
  return context.pen(context.style.lines.rule, context.style.colors.muted.mixed(draw::kWhite, 0.35));
}

/// One table of the log: a row of heads, then a row for each label, in a column of width `first`.
void draw_log_table(Canvas& canvas, const Context& context, const Rect& box,
                    std::span<const std::string> labels, double first) {
  const double row = writing_line(context);
  const double pad = context.style.sizes.note / 2;
  // A dated puzzle needs no column for the day on which it was solved.
  const bool has_dates = is_dated(context.book);
  const double second = has_dates ? first : (first + box.width) / 2;
  const auto cell = [&](double x, double width, double y) { return context.within(box, {x, y, width, row}); };
  const auto put_head = [&](const char* key, double x, double width) {
    put_line(canvas, context.line(context.words.text(key), context.type(Role::Note).in_bold(), width),
             cell(x, width, 0), context.style.colors.accent);
  };
  put_head(has_dates ? "book.log.date" : "book.log.number", 0, first - pad);
  if (!has_dates) put_head("book.log.date", first + pad, second - first - pad);
  put_head("book.log.time", second + pad, box.width - second - pad);

  Path lines;
  double y = row;
  for (const std::string& label : labels) {
    put_line(canvas, context.line(label, context.type(Role::Text), first - pad), cell(0, first, y),
             context.style.colors.text);
    y += row;
    lines.line({box.x, box.y + y}, {box.right(), box.y + y});
  }
  for (const double offset : std::set{first, second}) {
    const double x = cell(offset, 0, 0).x;
    lines.line({x, box.y + row}, {x, box.y + y});
  }
  canvas.stroke(std::move(lines), writing_pen(context));
  canvas.stroke(Path().line({box.x, box.y + row}, {box.right(), box.y + row}),
                context.pen(2 * context.style.lines.rule, context.style.colors.accent));
}

}  // namespace

void add_log(PagePlan& plan) {
  const Context& context = plan.context;
  std::vector<std::string> labels;
  // All pupils have the same numbers.
  const int sheet = context.book.sections.front().entries.front().sheet;
  for (const book::Section& section : context.book.sections) {
    for (const book::Entry& entry : section.entries) {
      if (entry.sheet == sheet) labels.push_back(entry_label(context.book, entry));
    }
  }
  Flow flow(plan, context.words.text("book.log.title"));
  const double row = writing_line(context);
  const double gap = 1.6 * context.style.sizes.text;
  const double em = context.style.sizes.text;
  const double label = std::max((is_dated(context.book) ? 4.6 : 3.8) * em,
                                label_width(context.book, context.type(Role::Text)) + em / 2);
  const int columns = std::max(
      1, static_cast<int>((flow.width() + gap) / (label + (is_dated(context.book) ? 5 : 8.2) * em + gap)));
  const double width = (flow.width() - (columns - 1) * gap) / columns;
  const double first = std::min(width * 0.65, label);

  for (auto next = labels.begin(); next != labels.end();) {
    flow.keep(2 * row);
    const int left = static_cast<int>(labels.end() - next);
    const int rows =
        std::min((left + columns - 1) / columns, std::max(1, static_cast<int>(flow.room() / row) - 1));
    const std::vector<std::string> shown(next, next + std::min(left, rows * columns));
    next += std::ssize(shown);
    flow.figure(
        (rows + 1) * row, [&context, shown, rows, width, gap, first](Canvas& canvas, const Rect& box) {
          double x = 0;
          for (std::size_t from = 0; from < shown.size(); from += rows, x += width + gap) {
            draw_log_table(canvas, context, context.within(box, {x, 0, width, box.height}),
                           std::span(shown).subspan(from, std::min<std::size_t>(rows, shown.size() - from)),
                           first);
          }
        });
  }
}

void add_blank_grids(PagePlan& plan) {
  const Context& context = plan.context;
  const std::string title = context.words.text("book.blank_grids");
  const Rect body = plan.body(Furniture::Number);
  const Heading heading = set_heading(context, title, body.width);
  std::set<GeometryPtr> done;
  for (const book::Section& section : context.book.sections) {
    // Constraints and regions differ from puzzle to puzzle, so solvers copy those in themselves.
    const GeometryPtr geometry = plain_geometry(kind_of(section));
    if (!done.insert(geometry).second) continue;
    const book::SectionLook look{.layout = section.look.layout};
    Diagnostics none;
    const Arrangement slots = arrange(context,
                                      {geometry->kind(),
                                       look,
                                       GridUse::Blank,
                                       body.inset({heading.height, 0, 0, 0}),
                                       {.below = context.style.sizes.note}},
                                      none);
    const GridPainter grid(context, geometry->kind(), {}, slots.side);

    plan.add_page(Furniture::Number);
    if (done.size() == 1) plan.mark(title);
    plan.put({0, 0, body.width, heading.height}, heading.painter);
    for (int index = 0; index < slots.count(); ++index) {
      plan.put(slots.slot(index), [grid, geometry](Canvas& canvas, const Rect& slot) {
        grid.shading(canvas, slot.corner());
        grid.lines(canvas, slot.corner(), *geometry);
      });
    }
  }
}

void add_notes_page(PagePlan& plan) {
  const Context& context = plan.context;
  const Rect body = plan.body(Furniture::Number);
  const Heading heading = set_heading(context, context.words.text("book.notes"), body.width);
  plan.add_page(Furniture::Number);
  plan.put({0, 0, body.width, heading.height}, heading.painter);
  plan.put(body.inset({heading.height, 0, 0, 0}), [&context](Canvas& canvas, const Rect& box) {
    Path lines;
    for (double y = box.y + writing_line(context); y < box.bottom(); y += writing_line(context)) {
      lines.line({box.x, y}, {box.right(), y});
    }
    canvas.stroke(std::move(lines), writing_pen(context));
  });
}

}  // namespace gridpress::layout
