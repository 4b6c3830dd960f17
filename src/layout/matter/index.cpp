#include "layout/matter/index.h"

#include <algorithm>
#include <span>

#include "layout/matter/calendar.h"
#include "layout/page/book_names.h"
#include "layout/page/buttons.h"
#include "layout/page/flow.h"

namespace gridpress::layout {
namespace {

constexpr double kIndexRow = kButtonSide + kButtonGap;

class IndexWriter {
 public:
  explicit IndexWriter(PagePlan& plan)
      : plan_(plan),
        context_(plan.context),
        flow_(plan, context_.words.text("buttons.index")),
        type_(context_.type(Role::Caption)) {
    const double least = std::max(kButtonSide, label_width(context_.book, type_) + type_.size);
    columns_ = std::max(1, static_cast<int>((flow_.width() + kButtonGap) / (least + kButtonGap)));
    // Numbers are easiest to find in rows of five or ten.
    if (columns_ > 5 && !is_dated(context_.book)) columns_ -= columns_ % 5;
  }

  void add(const book::Section& section) {
    const double height = fills_calendar(context_.book, section) ? calendar_rows(section) * kIndexRow : 0;
    const bool is_calendar =
        height > 0 && flow_.width() >= 7 * kIndexRow && height < 0.75 * plan_.body().height;
    if (context_.book.sections.size() > 1 || is_dated(context_.book))
      flow_.subheading(section_title(context_.book, section), is_calendar ? height : kIndexRow);
    if (!is_calendar) return add_rows(section.entries);
    add_figure(section.entries, height,
               [&plan = plan_, &section, type = type_](Canvas& canvas, const Rect& box) {
                 draw_calendar(canvas, plan, box.inset({0, 0, kButtonGap, 0}), section, type);
               });
  }

 private:
  void add_figure(std::span<const book::Entry> entries, double height, Painter painter) {
    flow_.figure(height, std::move(painter));
    for (const book::Entry& entry : entries) plan_.references[entry].index_page = plan_.page();
  }

  void add_rows(std::span<const book::Entry> entries) {
    const double pitch = (flow_.width() + kButtonGap) / columns_;
    while (!entries.empty()) {
      const auto row = entries.first(std::min<std::size_t>(columns_, entries.size()));
      entries = entries.subspan(row.size());
      add_figure(row, kIndexRow, [&plan = plan_, row, pitch, type = type_](Canvas& canvas, const Rect& box) {
        double x = 0;
        for (const book::Entry& entry : row) {
          draw_button(canvas, plan, plan.context.within(box, {x, 0, pitch - kButtonGap, kButtonSide}),
                      entry_label(plan.context.book, entry), type, plan.references.of(entry).page);
          x += pitch;
        }
      });
    }
  }

  PagePlan& plan_;
  const Context& context_;
  Flow flow_;
  text::Style type_;
  int columns_ = 1;
};

}  // namespace

void add_index(PagePlan& plan) {
  IndexWriter writer(plan);
  for (const book::Section& section : plan.context.book.sections) writer.add(section);
}

}  // namespace gridpress::layout
