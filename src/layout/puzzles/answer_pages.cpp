#include "layout/puzzles/answer_pages.h"
#include "layout/classroom/slides.h"

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "layout/grid/grid_painter.h"
#include "layout/page/book_names.h"
#include "layout/page/flow.h"

namespace gridpress::layout {
namespace {

struct Answer {
  const book::Entry* entry;
  std::shared_ptr<const GridPainter> grid;
};

/// Sheets have no page numbers, and the buttons of a separate file would have nowhere to lead.
Furniture answers_furniture(const Context& context) {
  const bool is_bare = context.has_sheets() || (context.style.buttons && !context.design.includes_answers());
  return is_bare ? Furniture::None : Furniture::Number;
}

/// Whether such a page is that of one puzzle, which its title then names instead of a caption.
bool is_lone_answer(const Context& context, std::optional<int> count) {
  return context.style.buttons || (context.design.has_near_answers() && count == 1);
}

void draw_answer_caption(Canvas& canvas, const Rect& slot, const PagePlan& plan, const book::Entry& entry) {
  const Context& context = plan.context;
  const text::Style& note = context.type(Role::Note);
  const Rect row{slot.x, slot.y, slot.width, note.size * 1.7};
  const double taken =
      put_line(canvas, context.line(entry_label(context.book, entry), answer_label_type(context), row.width),
               row, context.style.colors.text)
          .width;
  if (context.design.has_near_answers()) return;

  const int page = plan.references.of(entry).page;
  const double room = row.width - taken - note.size / 2;
  const char* key =
      row.width > 15 * note.size + (entry.date ? taken : 0) ? "caption.back" : "caption.back_short";
  const std::string reference = context.words.text(key, {{"page", page}});
  // A date may leave it no room, and leads back to the puzzle by itself.
  if (entry.date && text::shape(reference, note).width > room) return;
  const Rect back =
      put_line(canvas, context.line(reference, note, room), row, context.style.colors.muted, Align::End);
  if (context.design.solutions == book::Solutions::Back) plan.link(canvas, back, page);
}

void add_page_of_answers(PagePlan& plan, const Arrangement& slots, std::span<const Answer> answers) {
  const Context& context = plan.context;
  const book::Entry& first = *answers.front().entry;
  const bool is_lone = is_lone_answer(context, slots.count());
  std::string title = context.words.text(is_lone ? "buttons.solution" : "book.solutions");
  if (first.sheet > 0) title += context.words.text("caption.joint") + sheet_title(context, first.sheet);
  const std::string range = label_range(context.book, first, *answers.back().entry);
  const Heading heading =
      set_page_title(context, title, {is_lone ? entry_name(context.book, first) : range, range});

  plan.add_page(answers_furniture(context));
  plan.devote_to(first);
  plan.put({0, 0, plan.body().width, heading.height}, heading.painter);
  int index = 0;
  for (const Answer& answer : answers) {
    plan.references[*answer.entry].solution_page = plan.page();
    plan.put(
        slots.slot(index++), [&plan, answer, is_lone, under = slots.word](Canvas& canvas, const Rect& slot) {
          if (!is_lone) draw_answer_caption(canvas, slot, plan, *answer.entry);
          answer.grid->answer(canvas, {slot.x, slot.bottom() - under - answer.grid->side()}, *answer.entry);
        });
  }
}

}  // namespace

double answer_caption_height(const Context& context) { return context.style.sizes.note * 1.85; }

text::Style answer_label_type(const Context& context) {
  const book::TypeSizes& sizes = context.style.sizes;
  return context.type(Role::Subheading).sized(std::min(sizes.note * 1.15, sizes.caption));
}

Arrangement arrange_answers(const PagePlan& plan, const Kind& kind, const book::SectionLook& look,
                            std::optional<int> count, Diagnostics& diagnostics) {
  const Context& context = plan.context;
  const Rect area =
      plan.body(answers_furniture(context)).inset({set_page_title(context, "").height, 0, 0, 0});
  const CaptionRoom captions{is_lone_answer(context, count) ? 0 : answer_caption_height(context)};
  return arrange(context,
                 {.kind = kind,
                  .look = look,
                  .use = GridUse::Answer,
                  .area = area,
                  .captions = captions,
                  .count = count},
                 diagnostics);
}

void add_answers(PagePlan& plan, Diagnostics& diagnostics) {
  const Context& context = plan.context;
  std::vector<Answer> waiting;
  std::vector<const book::Section*> starting;
  Arrangement slots;
  const int first_page = plan.page() + 1;

  const auto print_waiting = [&] {
    if (waiting.empty()) return;
    add_page_of_answers(plan, slots, waiting);
    if (plan.page() == first_page) plan.mark(context.words.text("book.solutions"));
    for (const book::Section* section : starting) plan.mark(section_title(context.book, *section), 1);
    waiting.clear();
    starting.clear();
  };

  for (const book::Section& section : context.book.sections) {
    if (has_slides(plan, section) && !section.look.solutions_layout) {
      print_waiting();
      for (const book::Entry& entry : section.entries) {
        add_answer_slide(plan, section, entry);
        if (plan.page() == first_page) plan.mark(context.words.text("book.solutions"));
      }
      continue;
    }
    const Arrangement wanted = arrange_answers(plan, kind_of(section), section.look, {}, diagnostics);
    // A few small answers do not open a page while the last has room for them.
    const bool fits_in = !waiting.empty() && !section.look.solutions_layout && wanted.side <= slots.side &&
                         std::ssize(waiting) + std::ssize(section.entries) <= slots.count();
    if (wanted != slots && !fits_in) {
      print_waiting();
      slots = wanted;
    }
    if (context.book.sections.size() > 1) starting.push_back(&section);
    const auto grid = plan.grid_painter(section, slots.side);
    for (const book::Entry& entry : section.entries) {
      waiting.push_back({&entry, grid});
      if (std::ssize(waiting) == slots.count()) print_waiting();
    }
  }
  print_waiting();
}

void add_answer_page(PagePlan& plan, const Share& share, Diagnostics& diagnostics) {
  const book::Section& section = *share.section;
  const Arrangement slots =
      arrange_answers(plan, kind_of(section), section.look, std::ssize(share.entries), diagnostics);
  const auto grid = plan.grid_painter(section, slots.side);
  std::vector<Answer> answers;
  for (const book::Entry& entry : share.entries) answers.push_back({&entry, grid});
  add_page_of_answers(plan, slots, answers);
}

}  // namespace gridpress::layout
