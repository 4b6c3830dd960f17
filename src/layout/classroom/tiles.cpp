#include "layout/classroom/tiles.h"

#include <algorithm>
#include <utility>

#include "layout/classroom/cutting.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

/// Kept free around the pieces for the width of their edges.
constexpr double kTileRim = 1;

int tile_columns(double side, double width) {
  return std::max(1, static_cast<int>((width - kTileRim) / side));
}

}  // namespace

std::vector<Digit> missing_pieces(const book::Entry& entry) {
  std::vector<Digit> pieces;
  for (std::size_t cell = 0; cell < entry.solution.size(); ++cell) {
    if (entry.puzzle.givens[cell] == kBlank) pieces.push_back(entry.solution[cell]);
  }
  std::ranges::sort(pieces, {}, [&](Digit digit) { return entry.word ? entry.word->rank(digit) : digit; });
  return pieces;
}

TileCutter::TileCutter(const Context& context, const book::Section& section, double side, double width)
    : context_(context),
      side_(side),
      columns_(tile_columns(side, width)),
      face_(std::make_shared<SymbolFace>(context, section.look.symbols, kind_of(section).size, side,
                                         context.style.bold_givens)) {}

double TileCutter::label_height(const Context& context) { return context.line_height(Role::Text) * 1.5; }

double TileCutter::height(const Context& context, std::size_t pieces, double side, double width) {
  const int columns = tile_columns(side, width);
  const int rows = (static_cast<int>(pieces) + columns - 1) / columns;
  return label_height(context) + rows * side + kTileRim;
}

double TileCutter::put(PagePlan& plan, double y, const std::string& label, const book::Entry& entry,
                       std::span<const Digit> pieces) const {
  const double width = plan.body().width;
  const Rect box{0, y, width, height(context_, pieces.size(), side_, width)};
  const auto face = !entry.word ? face_
                                : std::make_shared<const SymbolFace>(context_, entry.word->symbols,
                                                                     entry.puzzle.kind().size, side_,
                                                                     context_.style.bold_givens);
  plan.put(box, [*this, label, face, digits = std::vector(pieces.begin(), pieces.end())](Canvas& canvas,
                                                                                         const Rect& area) {
    const int count = static_cast<int>(digits.size());
    const int rows = (count + columns_ - 1) / columns_;
    const int columns = (count + rows - 1) / rows;
    const Rect line{area.x, area.y, area.width, label_height(context_)};
    put_line(canvas, context_.line(label, context_.type(Role::Text), line.width), line,
             context_.style.colors.text, Align::Centre);

    const Point corner{area.centre().x - columns * side_ / 2, line.bottom()};
    draw_cutting_lines(canvas, context_, {corner.x, corner.y, side_, side_}, count, columns);
    for (int i = 0; i < count; ++i) {
      const int row = i / columns;
      face->draw(canvas, digits[i], corner + Point{i % columns + 0.5, row + 0.5} * side_);
    }
  });
  return box.bottom();
}

void TileCutter::add_pages(PagePlan& plan, const Share& share, Furniture furniture) const {
  const text::Catalogue& words = context_.words;
  const Rect body = plan.body(furniture);
  const auto rows = static_cast<std::size_t>((body.height - label_height(context_) - kTileRim) / side_);
  const std::string owner = sheet_title(context_, share.sheet);
  double y = body.height;
  for (const book::Entry& entry : share.entries) {
    const std::string label =
        (owner.empty() ? "" : owner + words.text("caption.joint")) +
        (entry.date ? words.text("worksheet.tiles_for_date", {{"date", entry_label(context_.book, entry)}})
                    : words.text("worksheet.tiles_for", {{"number", entry.printed_number()}}));
    const std::vector<Digit> all = missing_pieces(entry);
    for (std::span rest(all); !rest.empty();) {
      const std::size_t count = std::min(rest.size(), std::max<std::size_t>(rows, 1) * columns_);
      if (y + height(context_, count, side_, body.width) > body.height) {
        // Nothing may be printed on the back of a page that is cut up.
        plan.start_leaf();
        plan.add_page(furniture, words.text("worksheet.tiles"));
        y = 0;
      }
      y = put(plan, y, label, entry, rest.first(count)) + context_.line_height(Role::Text);
      rest = rest.subspan(count);
    }
  }
  plan.start_leaf();
}

void add_tiles(PagePlan& plan, const book::Section& section, double cell_side) {
  const Share all{&section, section.entries};
  TileCutter(plan.context, section, cell_side, plan.body().width).add_pages(plan, all, Furniture::Full);
}

}  // namespace gridpress::layout
