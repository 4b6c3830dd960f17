#include "layout/page/slots.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "grid/boards.h"
#include "layout/grid/grid_painter.h"
#include "layout/grid/question_painter.h"
#include "layout/grid/word_painter.h"

namespace gridpress::layout {
namespace {

using draw::kMillimetre;

constexpr std::array kUsualCounts{30, 20, 12, 9, 6, 4, 2, 1};
constexpr double kLeastAnswerGrid = 20 * kMillimetre;
constexpr double kLeastCellToWriteIn = 6 * kMillimetre;
/// A cell with pencil marks needs this much more room than a bare one.
constexpr double kRoomForNotes = 1.2;
/// Room for a question and a child's digit under it.
constexpr double kCellForSums = 13 * kMillimetre;
/// As kRoomForNotes, for the sums in an answer, whose cells are small to begin with.
constexpr double kRoomForLabels = 1.5;
/// A ragged last row must make the grids this much larger than full rows do.
constexpr double kRaggedGain = 1.25;

/// Captions move only to make the grids this much larger.
constexpr double kTighterGain = 1.04;
/// Of the gap between columns.
constexpr double kGapDown = 0.56;

/// The room for all the slots of a page.
struct SlotSpace {
  Rect area;
  CaptionRoom captions;
  double gap = 0;
  double least_gap = 0;  ///< Of a grid's side.
  bool is_cards = false;
};

CaptionRoom with_word_room(const Context& context, const SlotRequest& request, CaptionRoom captions) {
  if (request.use != GridUse::Blank)
    captions.word = word_room(context, request.look.symbols, request.use == GridUse::Answer);
  return captions;
}

SlotSpace usual_space(const Context& context, const SlotRequest& request) {
  const double gap = 0.065 * context.style.spacing * std::min(request.area.width, request.area.height);
  // Spaced cells have no frame, so only a far wider gap tells one grid from the next.
  const double least_gap = request.kind.variant->has_spaced_cells ? 1.4 / request.kind.size : 0;
  return {request.area, with_word_room(context, request, request.captions), std::max(9.0, gap), least_gap,
          context.design.cut_lines && request.use == GridUse::Puzzle};
}

Arrangement in_columns(const SlotSpace& space, int count, int columns) {
  constexpr double kRoomiestBeside = 1.6;
  auto [area, captions, gap, least_gap, is_cards] = space;
  const int rows = (count + columns - 1) / columns;
  // Cards have half a gap all round.
  const int outer = is_cards ? 1 : 0;
  const double across = (area.width - (columns - 1 + outer) * gap) / columns;
  const double down = (area.height - (rows - 1 + outer) * gap * kGapDown) / rows - captions.above -
                      captions.word - captions.below;
  const double side = std::min(across - captions.beside, down);
  if (count > 1 && gap < side * least_gap)
    return in_columns({area, captions, side * least_gap, 0, is_cards}, count, columns);
  captions.beside = std::min(across - side, captions.beside * kRoomiestBeside);
  return {captions, columns, rows, side, area, gap, columns * rows - count, false, is_cards};
}

/// In as many columns as make the grids largest.
Arrangement largest(const SlotSpace& space, int count) {
  const bool is_usual = std::ranges::count(kUsualCounts, count) > 0;
  const auto worth = [](const Arrangement& each) { return each.side / (each.vacant > 0 ? kRaggedGain : 1); };
  Arrangement best = in_columns(space, count, 1);
  for (int columns = 2; columns <= count; ++columns) {
    const Arrangement other = in_columns(space, count, columns);
    if ((other.vacant == 0 || !is_usual) && worth(other) > worth(best)) best = other;
  }
  return best;
}

/// The most grids a page that are at least `side` wide, if even one is.
std::optional<Arrangement> fullest(const Context& context, const SlotRequest& request, double side) {
  const int most = request.use != GridUse::Answer ? 12 : context.style.spacing < 1 ? 30 : 20;
  for (const int count : kUsualCounts) {
    if (count > most) continue;
    const Arrangement arrangement = largest(usual_space(context, request), count);
    if (arrangement.side >= side) return arrangement;
  }
  return std::nullopt;
}

/// The same rows and columns, with the captions and the running head giving way where that pays.
Arrangement tightened(const Context& context, const SlotRequest& request, const Arrangement& usual) {
  const auto best_in = [&](const Rect& area) {
    const auto with = [&](const CaptionRoom& captions) {
      return in_columns({area, with_word_room(context, request, captions), usual.gap, 0, usual.is_cards},
                        usual.count(), usual.columns);
    };
    Arrangement best = with(request.captions);
    for (const CaptionRoom& captions : request.tighter) {
      const Arrangement other = with(captions);
      // A column of captions needs height too.
      if (other.side > best.side * kTighterGain && other.side >= 2 * captions.beside) best = other;
    }
    return best;
  };
  const Arrangement best = best_in(request.area);
  const double liked = context.style.puzzles.cell * plain_geometry(request.kind)->span();
  if (!request.taller || best.side >= liked) return best;
  Arrangement taller = best_in(*request.taller);
  taller.is_taller = true;
  return taller.side > best.side + kMillimetre ? taller : best;
}

Arrangement by_template(const Context& context, const SlotRequest& request) {
  double side = comfortable_grid(context, request);
  if (request.use == GridUse::Answer && !request.kind.variant->rules.empty()) {
    // Keep the marks, unless that takes too many pages.
    const double labelled = context.style.answers.cell * kRoomForLabels * request.kind.size;
    const double with_marks = std::max(
        request.kind.variant->has_labels() ? labelled : side,
        GridPainter::least_side(context, request.kind, request.look.symbols, GridPainter::Content::Puzzle));
    if (largest(usual_space(context, request), 4).side >= with_marks) side = std::max(side, with_marks);
  }
  return fullest(context, request, side).value_or(largest(usual_space(context, request), 1));
}

/// Nothing leaves it to the template.
std::optional<book::Slots> asked_slots(const Context& context, const SlotRequest& request) {
  const Place paper{.key = "paper"};
  if (request.count) return book::Slots{.count = *request.count, .place = paper};
  const auto& own = request.use == GridUse::Answer ? request.look.solutions_layout : request.look.layout;
  return own || !context.style.buttons ? own : book::Slots{.count = 1, .place = paper};
}

/// Rounded down, so that what falls short of a limit never reads as the limit itself.
std::string millimetres(double length) {
  return fmt::format("{:.1f} mm", std::floor(std::max(0.0, length) / kMillimetre * 10 + 1e-6) / 10);
}

/// Answers that stay near their puzzles are as many a page as those.
const char* layout_key(const Context& context, const SlotRequest& request) {
  return request.use == GridUse::Answer && !context.design.has_near_answers() ? "solutions_layout" : "layout";
}

/// With the ways to get grids of at least that side.
Diagnostic too_small(const Context& context, const SlotRequest& request, double side, const Place& place,
                     std::string cause, Severity severity) {
  const bool marked = request.use == GridUse::Puzzle && request.look.pencil_marks;
  const bool has_sums = request.use == GridUse::Puzzle && !request.look.drill.operations.empty();
  Diagnostic problem{place, std::move(cause),
                     fmt::format("choose larger paper{}{}", marked ? ", or leave out `pencil_marks`" : "",
                                 has_sums ? ", or a smaller `size`, or `questions: none`" : ""),
                     severity};
  if (const auto fitting = fullest(context, request, side)) {
    problem.remedies = {{{layout_key(context, request), std::to_string(std::min(fitting->count(), 12))}}};
  } else if (severity == Severity::Error) {
    const book::Paper& paper = context.design.paper;
    for (const auto& [name, width] : {std::pair{"a5", 148}, {"a4", 210}, {"a3", 297}}) {
      if (std::min(paper.width, paper.height) < (width - 10) * kMillimetre)
        problem.remedies.push_back({{"paper", name}});
    }
  }
  if (context.design.has_inset_answers()) problem.remedies.push_back({{"solutions", "next-page"}});
  return problem;
}

}  // namespace

Rect Arrangement::slot(int index) const {
  const double height = slot_height();
  const double width = side + beside;
  const int row = index / columns;
  if (is_cards) {
    return Rect::around(area.corner() + Point{(index % columns + 0.5) * area.width / columns,
                                              (row + 0.5) * area.height / rows},
                        width, height);
  }
  // Spare room goes between the slots and around them, with a little more below than above.
  const double spare_across = area.width - columns * width;
  const double spare_down = area.height - rows * height;
  const double across = std::max(gap, spare_across / (columns + 1));
  const double down = std::max(gap * kGapDown, spare_down / (rows + 0.6));
  return {area.x + (spare_across - (columns - 1) * across) / 2 + index % columns * (width + across),
          area.y + (spare_down - (rows - 1) * down) * 0.42 + row * (height + down), width, height};
}

int slots_for(int puzzles, int full) {
  const int few = puzzles == 1 ? 1 : puzzles + puzzles % 2;
  return few <= 6 ? std::min(full, few) : full;
}

double least_puzzle_side(const Context& context, const Kind& kind, const book::SectionLook& look) {
  const GridContent content = look.pencil_marks ? GridContent::Candidates : GridContent::Puzzle;
  return std::max(GridPainter::least_side(context, kind, look.symbols, content),
                  least_side_for_questions(context, kind, look));
}

double least_grid(const Context& context, const SlotRequest& request) {
  if (request.use == GridUse::Blank) return 0;
  const bool answers = request.use == GridUse::Answer;
  const double for_cells =
      answers ? GridPainter::least_side(context, request.kind, request.look.symbols, GridContent::Answer)
              : least_puzzle_side(context, request.kind, request.look);
  // A QR code is as wide as the room above the grid is high.
  const double for_code = answers || context.design.play_url.empty() ? 0 : request.captions.above;
  const double for_date = context.date_width() * context.smallest_type() + context.style.sizes.caption;
  const double for_caption = std::max(2 * request.captions.above, for_code + for_date);
  return std::max({for_cells, for_caption, answers ? kLeastAnswerGrid : 0});
}

double comfortable_grid(const Context& context, const SlotRequest& request) {
  const bool answers = request.use == GridUse::Answer;
  const book::Comfort& comfort = answers ? context.style.answers : context.style.puzzles;
  const int span = plain_geometry(request.kind)->span();
  // Nobody writes in an answer, so a large board may have closer cells.
  const double closer = answers && span > 9 ? std::pow(9.0 / span, 0.2) : 1;
  const double for_notes = !answers && request.look.pencil_marks ? kRoomForNotes : 1;
  const double for_sums = answers || request.look.drill.operations.empty() ? 0 : kCellForSums * span;
  return std::max(
      {comfort.grid, comfort.cell * span * closer * for_notes, for_sums, least_grid(context, request)});
}

Arrangement best_arrangement(const Context& context, const SlotRequest& request) {
  const std::optional<book::Slots> asked = asked_slots(context, request);
  const SlotSpace space = usual_space(context, request);
  return tightened(context, request,
                   !asked           ? by_template(context, request)
                   : asked->columns ? in_columns(space, asked->count, *asked->columns)
                                    : largest(space, asked->count));
}

Arrangement arrange(const Context& context, const SlotRequest& request, Diagnostics& diagnostics) {
  const bool answers = request.use == GridUse::Answer;
  const std::optional<book::Slots> asked = asked_slots(context, request);
  const Place place = asked ? asked->place : Place{.key = "paper"};
  const double least = least_grid(context, request);
  const Arrangement arrangement = best_arrangement(context, request);
  if (context.style.buttons && arrangement.count() > 1) {
    throw Error(Failure::BadInput, {{place,
                                     "the template's buttons serve one grid a page",
                                     "use another template",
                                     Severity::Error,
                                     {{{layout_key(context, request), "1"}}}}});
  }

  const std::string grids = fmt::format("at {} a page on {}, {}×{} {} {}", arrangement.count(),
                                        context.design.paper.name, request.kind.size, request.kind.size,
                                        request.kind.variant->name, answers ? "answers" : "puzzles");
  if (arrangement.side < least) {
    const bool is_for_sums =
        !answers && least == least_side_for_questions(context, request.kind, request.look);
    const std::string cause = fmt::format(
        "{} are too small to print: {} wide, where they need {} {}", grids, millimetres(arrangement.side),
        millimetres(least),
        is_for_sums ? "for their questions to fit their cells and leave room to write"
                    : fmt::format("to be legible with no type under {:g} pt", context.smallest_type()));
    throw Error(Failure::BadInput, {too_small(context, request, least, place, cause, Severity::Error)});
  }
  const int span = plain_geometry(request.kind)->span();
  if (request.use == GridUse::Puzzle && arrangement.side < kLeastCellToWriteIn * span) {
    const std::string cause = fmt::format("{} have cells of {}; under 6 mm they are hard to write in", grids,
                                          millimetres(arrangement.side / span));
    diagnostics.add(too_small(context, request, kLeastCellToWriteIn * span, place, cause, Severity::Warning));
  }
  return arrangement;
}

}  // namespace gridpress::layout
