#include "layout/page/page_plan.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "draw/packing.h"
#include "layout/grid/grid_painter.h"
#include "layout/page/book_names.h"
#include "layout/page/buttons.h"
#include "platform/parallel.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

/// The band that holds a running head or a page number.
double furniture_band(const Context& context) { return context.style.sizes.note * 1.9; }
double foot_band(const Context& context) {
  return std::max(furniture_band(context), context.style.buttons ? kButtonSide : 0);
}
double furniture_gap(const Context& context) {
  return std::min(context.style.sizes.note * 1.5, 13 * context.enlargement) *
         std::min(1.0, context.style.spacing);
}

book::RunningHeads heads_of(const Context& context, Furniture furniture) {
  const book::RunningHeads usual = context.style.running_heads;
  if (furniture == Furniture::Foot && usual == book::RunningHeads::Top) return book::RunningHeads::Bottom;
  return furniture <= Furniture::Foot ? usual : book::RunningHeads::None;
}

std::vector<text::Line> set_footer(const Context& context, double width) {
  constexpr std::size_t kMostLines = 3;
  const book::OwnText& footer = context.design.footer;
  std::vector<text::Line> lines = text::wrap(footer.text, context.type(Role::Note), std::max(width, 1.0));
  if (lines.size() <= kMostLines) return lines;
  throw Error(Failure::BadInput, footer.place,
              fmt::format("the footer takes {} lines, and a page has room for {}", lines.size(), kMostLines),
              "shorten it");
}

/// The running head and the page number of one page.
struct FurniturePainter {
  const Context& context;
  Canvas& canvas;
  bool outer_is_right;
  bool is_right;

  Align outer() const { return outer_is_right ? Align::Right : Align::Left; }
  Align inner() const { return outer_is_right ? Align::Left : Align::Right; }

  bool is_ornate() const { return context.style.look == book::Look::Ornate; }

  /// The book's title at the inner edge, and the part's name at the outer one.
  void head(const Rect& band, const std::string& title, const std::string& part) const {
    const text::Style& type = context.type(Role::Note);
    if (is_ornate()) {
      // As in a novel: the book on the left page, and its part on the right.
      put_line(canvas, context.line(is_right ? part : title, type.in_italics(), band.width), band,
               context.style.colors.muted, Align::Centre);
      return;
    }
    canvas.stroke(Path().line({band.x, band.bottom()}, {band.right(), band.bottom()}),
                  context.pen(context.style.lines.rule, context.style.colors.muted));
    const double taken = put_line(canvas, context.line(part, type, band.width * 0.6), band,
                                  context.style.colors.muted, outer())
                             .width;
    if (title == part) return;
    put_line(canvas, context.line(title, type, band.width - taken - 2 * type.size), band,
             context.style.colors.muted, inner());
  }

  /// The page number, and the part's name if one is given.
  void foot(const Rect& band, int page, const std::string& part) const {
    const text::Style& type = context.type(Role::Note);
    const bool is_centred =
        part.empty() && (is_ornate() || (!has_facing_pages(context.design) &&
                                         context.style.running_heads != book::RunningHeads::Bottom));
    const double taken = put_line(canvas, text::shape(context.words.number(page), type.in_bold()), band,
                                  context.style.colors.text, is_centred ? Align::Centre : outer())
                             .width;
    put_line(canvas, context.line(part, type, band.width - taken - 2 * type.size), band,
             context.style.colors.muted, inner());
  }
};

}  // namespace

PuzzlePages References::of(const book::Entry& entry) const {
  const auto found = pages_.find(&entry);
  return found == pages_.end() ? PuzzlePages{} : found->second;
}

bool References::has_answer_on(int page) const {
  return std::ranges::any_of(pages_, [&](const auto& each) { return each.second.solution_page == page; });
}

struct PagePlan::Translation {
  Translation(book::Book translated, const PagePlan& original)
      : book(std::move(translated)), plan(context, original.references, original.page_count_) {
    plan.pile_ = original.pile_;
  }

  book::Book book;
  Context context{book};
  PagePlan plan;
};

PagePlan::~PagePlan() = default;

PagePlan& PagePlan::for_pupil(int sheet) {
  const std::shared_ptr<const text::Catalogue>& words = context.book.catalogue_for(sheet);
  if (words == context.design.catalogue) return *this;
  std::unique_ptr<Translation>& translation = translations_[words.get()];
  if (!translation) {
    book::Book book = context.book;
    book.design.catalogue = words;
    translation = std::make_unique<Translation>(std::move(book), *this);
  }
  return translation->plan;
}

PagePlan::PagePlan(const Context& book_context, References& book_references, int page_count)
    : context(book_context), references(book_references), page_count_(page_count) {
  use_artwork(context.design.artwork);
}

const Backdrop& PagePlan::use_art(const book::Art& left, const book::Art& right, ArtUse use) {
  const std::tuple key{ArtKey{left.image.get(), left.theme}, ArtKey{right.image.get(), right.theme}, use};
  if (!surrounds_.contains(key)) {
    Surround surround{Backdrop(context, left, right, use, page_count_)};
    // On a picture it could not be read.
    const bool has_footer =
        use == ArtUse::Page || (use == ArtUse::Display && !surround.backdrop.is_under_text());
    if (has_footer) surround.footer = set_footer(context, body(surround, Furniture::None).width);
    surrounds_.emplace(key, std::move(surround));
  }
  surround_ = &surrounds_.at(key);
  return surround_->backdrop;
}

double PagePlan::footer_height(const Surround& surround) const {
  return static_cast<double>(surround.footer.size()) * context.line_height(Role::Note);
}

Rect PagePlan::body(const Surround& surround, Furniture furniture) const {
  const book::Margins& margins = surround.backdrop.margins();
  const double gap = furniture_gap(context);
  const double bands =
      (furniture == Furniture::None ? 0 : foot_band(context) + gap) +
      (heads_of(context, furniture) == book::RunningHeads::Top ? furniture_band(context) + gap : 0);
  const bool is_footer_next = furniture == Furniture::None && !surround.footer.empty();
  const book::Paper& paper = context.design.paper;
  return {0, 0, paper.width - margins.inner - margins.outer,
          paper.height - margins.top - margins.bottom - footer_height(surround) - (is_footer_next ? gap : 0) -
              bands};
}

Rect PagePlan::body(Furniture furniture) const { return body(*surround_, furniture); }

void PagePlan::add_page(Furniture furniture, std::string head) {
  pile_->leaves.push_back({this, surround_, furniture, std::move(head)});
}

void PagePlan::add_blank_page() { pile_->leaves.push_back({this}); }

void PagePlan::skip_to_recto() {
  if (context.printer.facing_pages) start_leaf();
}

void PagePlan::start_leaf() {
  if (page() % 2 == 1) add_blank_page();
}

void PagePlan::put(const Rect& box, Painter painter) {
  pile_->leaves.back().pieces.push_back({box, std::move(painter)});
}

void PagePlan::mark(std::string title, int depth, const book::Section* section) {
  pile_->contents.push_back({std::move(title), page(), depth, section});
}

std::shared_ptr<const GridPainter> PagePlan::grid_painter(const book::Section& section, double side) {
  std::shared_ptr<const GridPainter>& painter = grid_painters_[{&section, side}];
  if (!painter)
    painter = std::make_shared<const GridPainter>(context, kind_of(section), section.look.symbols, side);
  return painter;
}

void PagePlan::link(Canvas& canvas, const Rect& box, int page) const {
  if (context.printer.allows_links() && page > 0 && !box.empty())
    canvas.link(box, pile_->pages_before + page - 1);
}

draw::Page PagePlan::paint_page(int number, const std::string& title) const {
  const PageSide side(context, number);
  const Leaf& leaf = pile_->leaves[number - 1];
  draw::Page page{.width = side.trim.width, .height = side.trim.height, .bleed = side.bleed};
  page.label = context.words.number(number);
  page.margins = side.insets(leaf.surround != nullptr ? leaf.surround->backdrop.margins()
                                                      : margins_for(context, page_count_));
  if (leaf.surround == nullptr) return page;
  leaf.surround->backdrop.draw(page.canvas, side);

  const Rect area = page.trim().inset(page.margins);
  const double band = furniture_band(context);
  const FurniturePainter furniture{context, page.canvas, side.spine_on_left, side.is_right};
  const book::RunningHeads heads = heads_of(context, leaf.furniture);
  Rect text_area = body(*leaf.surround, leaf.furniture).moved(area.corner());
  if (heads == book::RunningHeads::Top) {
    furniture.head({area.x, area.y, area.width, band}, title, leaf.head);
    text_area.y += band + furniture_gap(context);
  }
  for (const Piece& piece : leaf.pieces) piece.painter(page.canvas, context.within(text_area, piece.box));

  const double footer = area.bottom() - footer_height(*leaf.surround);
  const Rect foot{area.x, footer - foot_band(context), area.width, foot_band(context)};
  if (leaf.furniture != Furniture::None && context.style.buttons) {
    draw_button_bar(page.canvas, *this, foot, number, leaf.entry);
  } else if (leaf.furniture != Furniture::None) {
    furniture.foot(foot, number, heads == book::RunningHeads::Bottom ? leaf.head : "");
  }
  page.canvas.paragraph(leaf.surround->footer, {area.x, footer, area.width, 0}, context.leading(Role::Note),
                        context.style.colors.muted, Align::Centre);
  return page;
}

draw::Document PagePlan::paint(const std::string& title, const Work& work) const {
  draw::Document document{.title = title,
                          .author = context.design.author,
                          .language = context.words.code(),
                          .direction = context.words.direction(),
                          .flavour = context.printer.flavour,
                          .duplex = pile_->duplex};
  document.pages.reserve(pile_->leaves.size());
  draw::Packer packer;
  ordered_parallel(
      pile_->leaves.size(), work.threads,
      [&](std::size_t index) {
        return pile_->leaves[index].plan->paint_page(static_cast<int>(index) + 1, title);
      },
      [&](std::size_t index, draw::Page page) {
        page.canvas = packer.packed(std::move(page.canvas));
        document.pages.push_back(std::move(page));
        work.report("Laying out pages", index + 1, pile_->leaves.size());
        return true;
      });
  for (const ContentsEntry& entry : pile_->contents)
    document.bookmarks.push_back({entry.title, entry.page - 1, entry.depth});
  return document;
}

}  // namespace gridpress::layout
