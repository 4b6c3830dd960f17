#include "layout/matter/calendar.h"

#include <algorithm>

#include "layout/page/book_names.h"
#include "layout/page/buttons.h"

namespace gridpress::layout {
namespace {

Date last_day_of(const book::Section& section) {
  const Date date = *section.entries.front().date;
  return date.year() / date.month() / std::chrono::last;
}

/// Counted along the rows, from the Monday of the month's first week.
int calendar_place(Date date) {
  return weekday_of(date.year() / date.month() / 1) + static_cast<int>(unsigned{date.day()}) - 1;
}

}  // namespace

bool fills_calendar(const book::Book& book, const book::Section& section) {
  return section.entries.size() >= 7 && is_month(book, section);
}

int calendar_rows(const book::Section& section) { return calendar_place(last_day_of(section)) / 7 + 2; }

void draw_calendar(Canvas& canvas, const PagePlan& plan, const Rect& box, const book::Section& section,
                   const text::Style& type) {
  const Context& context = plan.context;
  const Color muted = context.style.colors.muted;
  const double across = (box.width + kButtonGap) / 7;
  const double down = (box.height + kButtonGap) / calendar_rows(section);
  const auto cell = [&](int place) {
    const int row = place / 7;
    return context.within(box, {place % 7 * across, row * down, across - kButtonGap, down - kButtonGap});
  };
  for (int weekday = 0; weekday < 7; ++weekday) {
    put_line(canvas,
             context.line(weekday_text(context.words, weekday, true), context.type(Role::Note),
                          across - kButtonGap),
             cell(weekday).inset({down / 4, 0, 0, 0}), muted, Align::Centre);
  }
  const Date last = last_day_of(section);
  for (int day = 1; day <= static_cast<int>(unsigned{last.day()}); ++day) {
    const Date date = last.year() / last.month() / day;
    const Rect place = cell(7 + calendar_place(date));
    const auto entry = std::ranges::find(section.entries, date, &book::Entry::date);
    if (entry != section.entries.end()) {
      draw_button(canvas, plan, place, context.words.number(day), type, plan.references.of(*entry).page);
    } else {
      put_line(canvas, context.line(context.words.number(day), Role::Note), place, muted, Align::Centre);
    }
  }
}

}  // namespace gridpress::layout
