#include "layout/classroom/worksheets.h"

#include <algorithm>
#include <map>
#include <memory>
#include <optional>

#include "grid/boards.h"
#include "layout/classroom/sheet_head.h"
#include "layout/classroom/sheets.h"
#include "layout/classroom/tiles.h"
#include "layout/grid/grid_painter.h"
#include "layout/page/book_names.h"
#include "layout/puzzles/quotes.h"

namespace gridpress::layout {
namespace {

/// A lone grid gives up this much of its side at most, to have its pieces on the same page.
constexpr double kMostShrinkage = 0.42;

/// `count` holds where the section names no layout.
SectionSlots arrange_under(const PagePlan& plan, double head, const Kind& kind, const book::SectionLook& look,
                           std::optional<int> count, Diagnostics& diagnostics) {
  const SlotRequest request{.kind = kind,
                            .look = look,
                            .area = plan.body(Furniture::None).inset({head, 0, quote_room(plan), 0}),
                            .captions = CaptionPainter::usual_room(plan.context, look),
                            .count = look.layout ? std::nullopt : count};
  return {request, arrange_page(plan.context, request, diagnostics)};
}

/// The most puzzles that one reader gets from it.
int largest_share(const book::Section& section) {
  std::map<int, int> counts;
  int most = 0;
  for (const book::Entry& entry : section.entries) most = std::max(most, ++counts[entry.sheet]);
  return most;
}

/// Sets the sheets of one section. Its painters keep it alive.
class SheetPrinter : public std::enable_shared_from_this<SheetPrinter> {
 public:
  SheetPrinter(PagePlan& plan, const book::Section& section, Diagnostics& diagnostics)
      : context_(plan.context),
        section_(section),
        head_(context_, worksheet_title(context_.book, section), subtitle(),
              *book::geometry_with_all_rules(section), section.look, plan.body().width),
        slots_(choose_slots(plan, diagnostics)) {
    if (!context_.design.tiles) return;
    Arrangement& puzzles = slots_.usual.puzzles;
    // On two sides, they would have the next page on their backs.
    if (puzzles.count() == 1 && !context_.is_two_sided()) puzzles = with_room_for_tiles(puzzles);
    cutter_.emplace(context_, section, plan.grid_painter(section, puzzles.side)->cell_side(),
                    plan.body().width);
  }

  /// What the last page has besides its grids.
  void put_head_and_tiles(PagePlan& plan, const Share& share) const {
    plan.put({0, 0, plan.body().width, head_.height()},
             [self = shared_from_this(), share](Canvas& canvas, const Rect& box) {
               self->head_.draw(canvas, box, share.sheet);
             });
    if (!has_tiles_below_) return;
    plan.print_on_one_side();
    if (const std::vector<Digit> pieces = missing_pieces(share.entries.front()); !pieces.empty())
      cutter_->put(plan, slots_.usual.puzzles.area.bottom(), context_.words.text("worksheet.tiles_intro"),
                   share.entries.front(), pieces);
  }

  void add_tile_pages(PagePlan& plan, const Share& share) const {
    if (cutter_ && !has_tiles_below_) cutter_->add_pages(plan, share, Furniture::None);
  }

  const SectionSlots& slots() const { return slots_; }
  int per_page() const { return slots_.usual.puzzles.count(); }

 private:
  /// A lone puzzle's caption has room for its whole date; those of several may lack the year.
  std::string subtitle() const {
    const book::Design& design = context_.design;
    const bool is_lone = section_.look.layout && section_.look.layout->count == 1;
    const bool is_own = !section_.title.empty() && !is_month(context_.book, section_);
    const bool is_collated = design.collate == book::Collate::Section && !context_.book.pupils.empty() &&
                             (context_.book.has_parts() || section_.part > 1);
    const bool is_needed = is_own || is_collated || (is_dated(context_.book) && !is_lone);
    const std::string part = part_title(context_.book, section_);
    if (!is_needed || part == worksheet_title(context_.book, section_)) return design.subtitle;
    return design.subtitle.empty() ? part : design.subtitle + context_.words.text("caption.joint") + part;
  }

  SectionSlots choose_slots(const PagePlan& plan, Diagnostics& diagnostics) const {
    const Kind& kind = kind_of(section_);
    std::optional<int> count;
    if (!section_.look.layout) {
      // As many as were counted on, however long this heading is.
      Diagnostics repeated;
      const int full = worksheet_slots(plan, kind, section_.look, repeated).usual.puzzles.count();
      count = slots_for(largest_share(section_), full);
    }
    return arrange_under(plan, head_.height(), kind, section_.look, count, diagnostics);
  }

  Arrangement with_room_for_tiles(const Arrangement& full) {
    std::size_t pieces = 0;
    for (const book::Entry& entry : section_.entries) pieces = std::max(pieces, missing_pieces(entry).size());
    const Kind& kind = kind_of(section_);
    const double least =
        std::max(full.side * (1 - kMostShrinkage), least_puzzle_side(context_, kind, section_.look));
    for (Arrangement slots = full; slots.side >= least; slots.side -= 2) {
      const double cell = slots.side / plain_geometry(kind)->span();
      slots.area.height = full.area.height - TileCutter::height(context_, pieces, cell, full.area.width);
      has_tiles_below_ = slots.slot_height() <= slots.area.height;
      if (has_tiles_below_) return slots;
    }
    return full;
  }

  const Context& context_;
  const book::Section& section_;
  SheetHead head_;
  bool has_tiles_below_ = false;
  SectionSlots slots_;
  std::optional<TileCutter> cutter_;
};

/// `last` is the share before, if there is one.
void mark_share(PagePlan& plan, const Share& share, const Share* last) {
  const book::Book& book = plan.context.book;
  const bool starts_part = last == nullptr || last->section->part != share.section->part;
  if (share.sheet > 0 && book.design.collate == book::Collate::Section && book.has_parts()) {
    if (starts_part) plan.mark(part_title(book, *share.section));
  } else if (last == nullptr) {
    plan.mark(worksheet_title(book, *share.section));
  }
  if (share.sheet > 0 && (last == nullptr || last->sheet != share.sheet))
    plan.mark(sheet_title(plan.context, share.sheet), 1);
  if (share.sheet == 0 && (is_dated(book) || share.section->week > 0))
    plan.mark(section_title(book, *share.section), 1);
}

}  // namespace

SectionSlots worksheet_slots(const PagePlan& plan, const Kind& kind, const book::SectionLook& look,
                             Diagnostics& diagnostics) {
  const Context& context = plan.context;
  const SheetHead head(context, kind_name(context.words, kind), "", *plain_geometry(kind), look,
                       plan.body().width);
  // Small hands need large pieces.
  return arrange_under(plan, head.height(), kind, look,
                       context.design.tiles ? std::optional(1) : std::nullopt, diagnostics);
}

void add_worksheets(PagePlan& pile, Diagnostics& diagnostics) {
  const book::Book& book = pile.context.book;
  std::map<std::pair<const PagePlan*, const book::Section*>, std::shared_ptr<const SheetPrinter>> printers;
  std::map<int, PuzzleRun> runs;
  std::size_t pages = 0;
  const Share* last = nullptr;
  const std::vector<Share> shares = shares_of(book, book.design.collate);
  for (const Share& share : shares) {
    PagePlan& plan = pile.for_pupil(share.sheet);
    const auto printer_of = [&](const book::Section& section) -> const SheetPrinter& {
      plan.use_artwork(section.look.artwork);
      auto& printer = printers[{&plan, &section}];
      if (!printer) printer = std::make_shared<SheetPrinter>(plan, section, diagnostics);
      return *printer;
    };
    PuzzleRun& run = runs.try_emplace(share.sheet, plan, diagnostics).first->second;
    if (last == nullptr || last->sheet != share.sheet) plan.skip_to_recto();
    if (share.is_first)
      run.resume(share.sheet, [&](const book::Section& earlier) { return printer_of(earlier).per_page(); });
    const SheetPrinter& printer = printer_of(*share.section);
    for (std::size_t from = 0; from < share.entries.size(); from += printer.per_page()) {
      const Share puzzles = share.slice(from, printer.per_page());
      const PageSlots slots = run.prepare(printer.slots());
      plan.add_page(Furniture::None);
      if (from == 0) mark_share(pile, share, last);
      put_quote(plan, plan.body(Furniture::None), pages++);
      printer.put_head_and_tiles(plan, puzzles);
      run.put(slots, puzzles);
      printer.add_tile_pages(plan, puzzles);
    }
    if (share.is_last) run.finish();
    last = &share;
  }
  pile.use_artwork(book.design.artwork);
}

}  // namespace gridpress::layout
