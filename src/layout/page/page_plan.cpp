#include "layout/page/page_plan.h"

#include <algorithm>
#include <utility>

#include "platform/parallel.h"

namespace gridpress::layout {
namespace {

/// The band that holds a running head or a page number.
double furniture_band(const Context& context) { return context.style.sizes.note * 1.9; }
double furniture_gap(const Context& context) { return std::min(context.style.sizes.note * 1.5, 13.0); }

/// The running head and the page number of one page.
struct FurniturePainter {
  const Context& context;
  Canvas& canvas;
  bool outer_is_right;

  Align outer() const { return outer_is_right ? Align::Right : Align::Left; }
  Align inner() const { return outer_is_right ? Align::Left : Align::Right; }

  /// The book's title at the inner edge, and the part's name at the outer one.
  void names(const Rect& band, const std::string& title, const std::string& part) const {
    const text::Style& type = context.type(Role::Note);
    const double taken = put_line(canvas, context.line(part, type, band.width * 0.6), band,
                                  context.style.colors.muted, outer())
                             .width;
    if (title == part) return;
    put_line(canvas, context.line(title, type, band.width - taken - 2 * type.size), band,
             context.style.colors.muted, inner());
  }

  Rect number(const Rect& band, int page, Align align) const {
    const text::Style type = context.type(Role::Note).in_bold();
    return put_line(canvas, text::shape(context.words.number(page), type), band, context.style.colors.text,
                    align);
  }

  void rule(const Rect& band, double y) const {
    canvas.stroke(Path().line({band.x, y}, {band.right(), y}),
                  context.pen(context.style.lines.rule, context.style.colors.muted));
  }
};

}  // namespace

PuzzlePages References::of(const book::Entry& entry) const {
  const auto found = pages_.find(&entry);
  return found == pages_.end() ? PuzzlePages{} : found->second;
}

bool has_facing_pages(const book::Design& design) { return design.printer->facing_pages || design.booklet; }

book::Margins margins_for(const Context& context, int page_count) {
  if (context.design.margins) return *context.design.margins;
  book::Margins margins = context.style.margins;
  if (context.printer.facing_pages) {
    const double towards_spine = margins.outer * 0.12;
    margins.outer -= towards_spine;
    margins.inner += towards_spine;
  }
  // A printer's figures are the least that survives cutting and glue; a pencil needs a little more.
  const book::Margins least = context.printer.least_margins(page_count);
  const double spare = context.printer.on_demand ? 1.5 : 0;
  return {std::max(margins.top, least.top + spare), std::max(margins.outer, least.outer + spare),
          std::max(margins.bottom, least.bottom + spare), std::max(margins.inner, least.inner + 6 * spare)};
}

PagePlan::PagePlan(const Context& book_context, References& book_references, const book::Margins& margins)
    : context(book_context), references(book_references), margins_(margins) {}

Rect PagePlan::body(Furniture furniture) const {
  const bool has_head =
      furniture == Furniture::Full && context.style.running_heads == book::RunningHeads::Top;
  const int bands = (furniture == Furniture::None ? 0 : 1) + (has_head ? 1 : 0);
  const book::Paper& paper = context.design.paper;
  return {0, 0, paper.width - margins_.inner - margins_.outer,
          paper.height - margins_.top - margins_.bottom -
              bands * (furniture_band(context) + furniture_gap(context))};
}

void PagePlan::add_page(Furniture furniture, std::string head) {
  leaves_.push_back({furniture, std::move(head)});
}

void PagePlan::skip_to_recto() {
  if (context.printer.facing_pages && page() % 2 == 1) add_page(Furniture::None);
}

void PagePlan::put(const Rect& box, Painter painter) {
  leaves_.back().pieces.push_back({box, std::move(painter)});
}

void PagePlan::mark(std::string title, int depth, const book::Section* section) {
  contents_.push_back({std::move(title), page(), depth, section});
}

void PagePlan::link(Canvas& canvas, const Rect& box, int page) const {
  if (context.printer.allows_links() && page > 0 && !box.empty()) canvas.link(box, page - 1);
}

draw::Page PagePlan::paint_page(int number, const std::string& title) const {
  const bool facing = has_facing_pages(context.design);
  const bool spine_on_left = (!facing || number % 2 == 1) != context.right_to_left();
  draw::Page page{.width = context.design.paper.width, .height = context.design.paper.height};
  page.bleed = context.printer.page_bleed(spine_on_left);
  page.margins = {margins_.top, margins_.outer, margins_.bottom, margins_.inner};
  if (!spine_on_left) std::swap(page.margins.left, page.margins.right);
  page.label = context.words.number(number);

  const Leaf& leaf = leaves_[number - 1];
  const Rect area = page.trim().inset(page.margins);
  const double band = furniture_band(context);
  const FurniturePainter furniture{context, page.canvas, spine_on_left};
  const book::RunningHeads heads =
      leaf.furniture == Furniture::Full ? context.style.running_heads : book::RunningHeads::None;

  Rect text_area = body(leaf.furniture).moved(area.corner());
  if (heads == book::RunningHeads::Top) {
    furniture.names({area.x, area.y, area.width, band}, title, leaf.head);
    furniture.rule(area, area.y + band);
    text_area.y += band + furniture_gap(context);
  }
  for (const Piece& piece : leaf.pieces) piece.painter(page.canvas, context.within(text_area, piece.box));

  if (leaf.furniture != Furniture::None) {
    const Rect foot{area.x, area.bottom() - band, area.width, band};
    const bool centred = !facing && context.style.running_heads != book::RunningHeads::Bottom;
    const double taken = furniture.number(foot, number, centred ? Align::Centre : furniture.outer()).width;
    if (heads == book::RunningHeads::Bottom) {
      const text::Style& type = context.type(Role::Note);
      put_line(page.canvas, context.line(leaf.head, type, foot.width - taken - 2 * type.size), foot,
               context.style.colors.muted, furniture.inner());
    }
  }
  page.canvas.shrink();
  return page;
}

draw::Document PagePlan::paint(const std::string& title, const Work& work) const {
  draw::Document document{.title = title,
                          .author = context.design.author,
                          .language = context.words.code(),
                          .direction = context.words.direction(),
                          .flavour = context.printer.flavour};
  document.pages.reserve(leaves_.size());
  ordered_parallel(
      leaves_.size(), work.threads,
      [&](std::size_t index) { return paint_page(static_cast<int>(index) + 1, title); },
      [&](std::size_t index, draw::Page page) {
        document.pages.push_back(std::move(page));
        work.report("Laying out pages", index + 1, leaves_.size());
        return true;
      });
  for (const ContentsEntry& entry : contents_)
    document.bookmarks.push_back({entry.title, entry.page - 1, entry.depth});
  return document;
}

}  // namespace gridpress::layout
