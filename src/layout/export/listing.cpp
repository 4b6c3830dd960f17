#include "layout/export/listing.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "layout/cover/cover.h"
#include "layout/cover/wording.h"
#include "layout/export/front_cover.h"
#include "layout/export/inventory.h"
#include "layout/export/page_pile.h"
#include "layout/export/sample_pages.h"
#include "layout/page/book_names.h"
#include "text/paragraph.h"

namespace gridpress::layout {
namespace {

constexpr Rect kSquare{0, 0, kListingSide, kListingSide};
constexpr std::size_t kFannedPages = 5;

/// Makes the design that of a square front, with nothing behind it.
void give_title_card(book::Design& design) {
  design.paper = {"", kListingSide, kListingSide};
  design.printer = std::make_shared<const book::Printer>(book::Printer{.opens_with_cover = true});
  design.cover =
      std::make_shared<const book::Cover>(book::Cover{.series_step = design.volume.value_or(1) - 1});
}

/// Among Persian words, "6 × 9 in" would be read from the right.
std::string kept_left_to_right(const std::string& text) { return "\u200E" + text + "\u200E"; }

class ListingPainter {
 public:
  ListingPainter(const CoverKit& kit, std::vector<draw::Page> samples)
      : kit_(kit), samples_(std::move(samples)) {}

  /// With a page looking out on either side.
  draw::Page cover(const draw::Page& front) const {
    draw::Page picture = square(pale_);
    const bool is_wide = front.width > front.height;
    std::vector<LoosePage> pile;
    for (std::size_t i = 0; i < std::min<std::size_t>(2, samples_.size()); ++i) {
      const double side = i == 0 ? -1 : 1;
      pile.push_back(is_wide ? loose(samples_[i], {side * 40, side * 190}, 700, 500, side * 5)
                             : loose(samples_[i], {side * 190, 10}, 480, 680, side * 7));
    }
    pile.push_back(loose(front, {}, is_wide ? 840 : 660, 860, 0));
    draw_pile(picture.canvas, pile, pale_);
    return picture;
  }

  draw::Page pages(const std::vector<std::string>& papers) const {
    draw::Page picture = square(colors_.ground);
    const bool is_wide = samples_.front().width > samples_.front().height;
    draw_pile(picture.canvas, is_wide ? scattered() : fanned(), colors_.ground);
    heading(picture.canvas, book_title(kit_.book), counted_line());

    std::string facts = cover_levels(kit_);
    for (const std::string& paper : papers)
      facts += (facts.empty() ? "" : cover_joint(words_)) + kept_left_to_right(paper);
    centred(picture.canvas, facts, kit_.body_type(1, true).sized(34), 930, colors_.text);
    return picture;
  }

  draw::Page inside() const {
    constexpr double kHead = 220;
    constexpr double kFoot = 915;
    draw::Page picture = square(pale_);
    Canvas& canvas = picture.canvas;
    std::vector<LoosePage> pile;
    const double spread = samples_.size() > 1 ? 125 : 0;
    pile.push_back(loose(samples_[0], {275, 68 - spread}, 300, 370, -4));
    if (samples_.size() > 1) pile.push_back(loose(samples_[1], {305, 68 + spread}, 300, 370, 5));
    draw_pile(canvas, pile, pale_);

    canvas.fill(Path().rect({0, 0, kListingSide, kHead}), colors_.ground);
    heading(canvas, words_.text("book.inside"), counted_line());
    const Rect card = kit_.context.within(kSquare, Rect::from_edges(50, kHead + 40, 570, kFoot - 40));
    canvas.fill(Path().rounded_rect(card, 8 + 20 * kit_.recipe.roundness), draw::kWhite);
    draw_inventory(canvas, kit_, card.inset({30, 42, 30, 42}), strong_);
    canvas.fill(Path().rect(Rect::from_edges(0, kFoot, kListingSide, kListingSide)), colors_.ground);
    centred(canvas, words_.text("book.promise"), kit_.body_type(1, true).sized(28),
            (kFoot + kListingSide) / 2, colors_.text);
    return picture;
  }

 private:
  static draw::Page square(Color ground) {
    draw::Page page{.width = kListingSide, .height = kListingSide};
    page.canvas.fill(Path().rect(kSquare), ground);
    return page;
  }

  /// `offset` counts from the middle. All is mirrored for a right-to-left book.
  LoosePage loose(const draw::Page& page, Point offset, double width, double height, double degrees) const {
    return {&page, Rect::around(kSquare.centre() + Point{kit_.forward() * offset.x, offset.y}, width, height),
            kit_.forward() * degrees};
  }

  /// The first page lies on top, in the middle.
  std::vector<LoosePage> fanned() const {
    // Three pages spread nearly as wide as five.
    const double reach = samples_.size() > 3 ? 1 : 1.75;
    const double shift = samples_.size() == 2 ? 100 : 0;
    std::vector<LoosePage> pile;
    for (std::size_t i = samples_.size(); i-- > 0;) {
      const std::size_t rank = (i + 1) / 2;
      const double place = (i % 2 == 0 ? -reach : reach) * static_cast<double>(rank);
      const double size = i == 0 ? 1.14 : 1;
      pile.push_back(loose(samples_[i], {place * 120 - shift, 52 + 9 * place * place}, 370 * size, 500 * size,
                           place * 6.5));
    }
    return pile;
  }

  /// Wide pages would hide one another in a fan, so they go in the corners.
  std::vector<LoosePage> scattered() const {
    constexpr std::array<Point, kFannedPages> kPlaces{{{0, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
    std::vector<LoosePage> pile;
    for (std::size_t i = samples_.size(); i-- > 0;) {
      const auto [x, y] = kPlaces.at(i);
      pile.push_back(
          loose(samples_[i], {245 * x, 58 + 160 * y}, i == 0 ? 500 : 420, i == 0 ? 380 : 290, -4 * x * y));
    }
    return pile;
  }

  /// "Volume 2  •  100 puzzles with solutions"
  std::string counted_line() const {
    const bool is_solved = kit_.book.design.solutions != book::Solutions::None;
    const std::string volume = cover_volume(kit_);
    return (volume.empty() ? "" : volume + cover_joint(words_)) +
           words_.plural(is_solved ? "book.puzzles_with_solutions" : "book.puzzles", puzzle_count(kit_.book));
  }

  void centred(Canvas& canvas, const std::string& words, const text::Style& type, double y,
               Color color) const {
    const Rect row = Rect::around({kListingSide / 2, y}, 880, 0);
    put_line(canvas, kit_.context.line(words, type, row.width), row, color, Align::Centre);
  }

  /// A title that would be small on one line gets two.
  void heading(Canvas& canvas, const std::string& words, const std::string& remark) const {
    const std::string title = kit_.cased(words);
    const text::Style type = kit_.display_type(1).sized(84);
    const std::vector<text::Line> lines = text::wrap_to_fit(title, type.sized(52), 880, 2, 30);
    if (lines.size() == 2) {
      canvas.paragraph(lines, {60, 82 - 1.15 * lines[0].size, 880, 0}, 1.15, colors_.text, Align::Centre);
    } else {
      centred(canvas, title, type, 92, colors_.text);
    }
    centred(canvas, remark, kit_.body_type(1, true).sized(36), 178, colors_.accent);
  }

  const CoverKit& kit_;
  std::vector<draw::Page> samples_;
  const text::Catalogue& words_ = kit_.context.words;
  const CoverPalette& colors_ = kit_.colors;
  /// One of the cover's colours that stands out from white, and a tint of it.
  const Color strong_ = legible_on(draw::kWhite, {colors_.ground, colors_.accent, colors_.deep});
  const Color pale_ = draw::kWhite.mixed(strong_, 0.15);
};

}  // namespace

Listing lay_out_listing(book::Book book, const LaidOut& laid_out, const std::vector<std::string>& papers) {
  std::vector<draw::Page> samples = sample_pages(book, laid_out, kFannedPages);
  const bool has_cover = book.design.cover != nullptr;
  if (!has_cover) give_title_card(book.design);
  const int page_count = static_cast<int>(laid_out.main.pages.size());
  draw::Page front = front_of(lay_out_cover(book, page_count).pages.front(), book.design, page_count);

  const CoverKit kit(book, page_count);
  const ListingPainter painter(kit, std::move(samples));
  return {has_cover ? painter.cover(front) : std::move(front), painter.pages(papers), painter.inside()};
}

}  // namespace gridpress::layout
