#include "layout/puzzles/inset_answers.h"

#include <algorithm>
#include <string>
#include <utility>

#include "layout/grid/grid_painter.h"
#include "layout/grid/word_painter.h"
#include "layout/page/book_names.h"
#include "layout/puzzles/answer_pages.h"

namespace gridpress::layout {
namespace {

/// The share of their comfortable side that answers, and puzzles that keep their number a page, may give up.
constexpr double kInsetSqueeze = 0.2;
/// Answers shrink, or move to the side, only to make the puzzles this much larger.
constexpr double kInsetGain = 1.04;

SlotRequest inset_request(const Context& context, const Kind& kind, const book::SectionLook& look,
                          int count) {
  return {
      .kind = kind,
      .look = look,
      .use = GridUse::Answer,
      .captions = {.above = answer_caption_height(context), .word = word_room(context, look.symbols, true)},
      .count = count};
}

SlotRequest inset_request(const Context& context, const Share& answers) {
  return inset_request(context, kind_of(*answers.section), answers.section->look,
                       std::ssize(answers.entries));
}

/// In as few lines along the foot or the side of `page` as stay legible, and no larger than `wish`.
Arrangement strip_in(const Context& context, const Rect& page, const SlotRequest& answers, double wish,
                     bool is_beside) {
  const double gap = context.style.sizes.note;
  const double caption = answers.captions.above + answers.captions.word;
  const double least = least_grid(context, answers);
  const double length = (is_beside ? page.height : page.width) + gap;
  const double between = gap + (is_beside ? caption : 0);
  const int count = answers.count.value();
  const int most = std::max(1, static_cast<int>(length / (least + between)));
  const int lines = (count + most - 1) / most;
  const int in_line = (count + lines - 1) / lines;

  Arrangement strip{answers.captions,
                    is_beside ? lines : in_line,
                    is_beside ? in_line : lines,
                    std::max(least, std::min(wish, length / in_line - between)),
                    page,
                    gap,
                    lines * in_line - count};
  if (is_beside) strip.area.width = strip.columns * (strip.side + gap) - gap;
  // Answers to a column of puzzles are spread out along it.
  if (!is_beside || count == 1 || context.design.solutions == book::Solutions::UpsideDown)
    strip.area.height = strip.rows * (caption + strip.side + gap) - gap;
  strip.area = strip.area.moved({page.width - strip.area.width, page.height - strip.area.height});
  return strip;
}

/// A page that is divided between puzzles and answers.
struct Division {
  SlotRequest request;  ///< For what the answers leave.
  PageSlots slots;
};

Division divided(const Context& context, SlotRequest request, const SlotRequest& answers, double wish,
                 bool is_beside) {
  const Rect page = request.area;
  Arrangement strip = strip_in(context, page, answers, wish, is_beside);
  const double gap = 1.4 * context.style.sizes.note;
  const draw::Insets taken = is_beside ? draw::Insets{.right = strip.area.width + 1.5 * gap}
                                       : draw::Insets{.bottom = strip.area.height + gap};
  const double extra = request.taller.value_or(page).height - page.height;
  request.area = page.inset(taken);
  if (request.taller) request.taller = request.taller->inset(taken);
  Arrangement puzzles = best_arrangement(context, request);
  if (puzzles.is_taller) strip.area.y += extra;
  if (strip.area.height > page.height + 0.01) puzzles.side = 0;
  return {request, {puzzles, strip}};
}

/// The one that leaves the puzzles largest.
Division best_division(const Context& context, const SlotRequest& request, const SlotRequest& answers) {
  const double comfortable = comfortable_grid(context, answers);
  // Pieces to cut out take the whole width, and readers look for upside-down answers at the foot.
  const bool may_stand_beside =
      !context.design.tiles &&
      (context.design.solutions == book::Solutions::Previous || request.area.width > request.area.height);
  std::optional<Division> best;
  for (const double wish : {comfortable, comfortable * (1 - kInsetSqueeze)}) {
    for (const bool is_beside : {false, true}) {
      if (is_beside && !may_stand_beside) continue;
      const Division other = divided(context, request, answers, wish, is_beside);
      if (!best || other.slots.puzzles.side > std::max(0.0, best->slots.puzzles.side) * kInsetGain)
        best.emplace(other);
    }
  }
  return best.value();
}

/// "Solution 12", or as much of that as fits.
text::Line inset_caption(const Context& context, const book::Entry& entry, double width) {
  const std::string label = entry_label(context.book, entry);
  const text::Style type = answer_label_type(context);
  const std::string whole = entry.date ? context.words.text("caption.solution_of_date", {{"date", label}})
                                       : context.words.text("caption.solution_of", {{"number", label}});
  const text::Line line =
      text::shape_to_fit(whole, type, width, std::max(context.smallest_type(), 0.75 * type.size));
  return line.width <= width + 0.01 ? line : context.line(label, type, width);
}

}  // namespace

PageSlots arrange_page(const Context& context, const SlotRequest& request, Diagnostics& diagnostics) {
  if (!context.design.has_inset_answers()) return {arrange(context, request, diagnostics)};
  const double enough =
      std::max(least_grid(context, request), comfortable_grid(context, request) * (1 - kInsetSqueeze));
  const bool is_fixed = request.look.layout.has_value();
  SlotRequest puzzles = request;
  for (int count = best_arrangement(context, request).count();;
       count = std::max(1, count - (count > 6 ? 3 : 2))) {
    if (!is_fixed) puzzles.count = count;
    const Division division =
        best_division(context, puzzles, inset_request(context, request.kind, request.look, count));
    if (is_fixed || count == 1 || division.slots.puzzles.side >= enough)
      return {arrange(context, division.request, diagnostics), division.slots.answers};
  }
}

std::optional<PageSlots> arrange_page_with(const Context& context, SlotRequest request,
                                           const PageSlots& usual, const Share& answers) {
  if (!request.look.layout) request.count = usual.puzzles.count();
  if (answers.entries.empty()) return PageSlots{best_arrangement(context, request)};
  const PageSlots slots = best_division(context, request, inset_request(context, answers)).slots;
  // Cells must stay large enough to write in.
  const double least = std::max(least_grid(context, request), usual.puzzles.side * (1 - kInsetSqueeze));
  return slots.puzzles.side >= least ? std::optional(slots) : std::nullopt;
}

bool holds(const Context& context, const Arrangement& strip, const Share& answers) {
  const SlotRequest request = inset_request(context, answers);
  return std::ssize(answers.entries) <= strip.count() && least_grid(context, request) <= strip.side &&
         request.captions.word <= strip.word;
}

void put_inset_answers(PagePlan& plan, const Arrangement& strip, const Share& answers) {
  const Context& context = plan.context;
  for (const book::Entry& entry : answers.entries) plan.references[entry].solution_page = plan.page();
  const auto grid = plan.grid_painter(*answers.section, strip.side);
  plan.put(strip.area, [&context, strip, answers, grid](Canvas& page, const Rect& box) {
    const bool is_turned = context.design.solutions == book::Solutions::UpsideDown;
    Canvas turned;
    Canvas& canvas = is_turned ? turned : page;
    int index = 0;
    for (const book::Entry& entry : answers.entries) {
      const Rect slot = context.within(box, strip.slot(index++).moved(strip.area.corner() * -1));
      put_line(canvas, inset_caption(context, entry, slot.width),
               {slot.x, slot.y, slot.width, strip.above * 0.92}, context.style.colors.text);
      grid->answer(canvas, {slot.x, slot.y + strip.above}, entry);
    }
    const Point twice_centre = box.centre() * 2;
    if (is_turned)
      page.place(draw::make_group(std::move(turned)), {-1, 0, 0, -1, twice_centre.x, twice_centre.y});
  });
}

}  // namespace gridpress::layout
