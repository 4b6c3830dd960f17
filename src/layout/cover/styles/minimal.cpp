// Nine large cells with one disc of colour, and the words flush at the foot.
#include <algorithm>
#include <string>
#include <utility>

#include "layout/cover/column.h"
#include "layout/cover/decoration.h"
#include "layout/cover/sample.h"
#include "layout/cover/wording.h"
#include "layout/grid/symbols.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

void minimal_head(CoverColumn& column, const CoverKit& kit) {
  text::Style tight = kit.display_type(19);
  tight.tracking = -0.03;
  column.badges(kit.colors.accent, kit.colors.text, kit.display_type(3.4));
  column.gap(4).title(book_title(kit.book), tight, 27, {kit.colors.text});
  column.gap(3).text(cover_subtitle(kit), kit.display_type(4.4, false), kit.colors.text);
}

void minimal_foot(CoverColumn& column, const CoverKit& kit) {
  const std::string levels = cover_levels(kit);
  column.text(cover_count(kit) + (levels.empty() ? "" : "  /  " + levels), kit.display_type(3.8),
              legible_on(kit.colors.ground, {kit.colors.accent, kit.colors.text}));
  column.gap(2).text(kit.book.design.author, kit.display_type(3.8, false), kit.colors.text);
}

void minimal_scene(Canvas& canvas, const CoverKit& kit, const FrontPlan& plan) {
  const Rect& room = plan.figure;
  const double cell = std::min(room.width, room.height) / 3;
  const Rect block =
      kit.context.within(room, {0, kit.is_wide() ? (room.height - 3 * cell) / 2 : 0, 3 * cell, 3 * cell});
  Path lines;
  for (const double step : {cell, 2 * cell}) {
    lines.line({block.x + step, block.y}, {block.x + step, block.bottom()});
    lines.line({block.x, block.y + step}, {block.right(), block.y + step});
  }
  canvas.stroke(std::move(lines), kit.context.pen(0.25 * kit.unit, kit.colors.text));
  canvas.stroke(Path().rect(block.inset(0.4 * kit.unit)), kit.context.pen(0.8 * kit.unit, kit.colors.text));

  const auto [section, entry] = first_sample(kit);
  const int size = entry->puzzle.kind().size;
  const SymbolFace symbols(kit.context, section->look.symbols, size, 0.9 * cell, false);
  const auto centre_of = [&](Position at) {
    return block.corner() + Point{at.column + 0.5, at.row + 0.5} * cell;
  };
  // Pictures keep their own colours, which are meant for white paper.
  const bool needs_paper = symbol_texts(kit.context.words, section->look.symbols, size).empty();
  // A number on the disc is taken for the volume's, so it is that where it can be.
  const int volume = kit.book.design.volume.value_or(0);
  const Digit on_disc = volume > 0 && volume <= size ? static_cast<Digit>(volume) : entry->solution[3];
  // The first cells of a solution share a row, so no symbol comes twice.
  Cell next = 0;
  for (const Position at : {Position{0, 0}, {1, 2}, {2, 0}}) {
    if (needs_paper) canvas.fill(Path().circle(centre_of(at), 0.43 * cell), draw::kWhite);
    if (entry->solution[next] == on_disc) ++next;
    symbols.draw(canvas, entry->solution[next++], centre_of(at), kit.colors.text);
  }
  canvas.fill(Path().circle(centre_of({1, 1}), 0.43 * cell), kit.colors.accent);
  symbols.draw(canvas, on_disc, centre_of({1, 1}), kit.colors.on_accent);
  if (!kit.theme) return;
  put_motif(canvas, kit, 0, centre_of({0, 2}), 0.36 * cell, kit.colors.accent);
  put_motif(canvas, kit, 1, centre_of({2, 1}), 0.36 * cell, kit.colors.accent);
}

Rect minimal_back(Canvas& canvas, const CoverKit& kit, const Rect& room) {
  canvas.fill(Path().rect({room.x, room.y, room.width, 0.8 * kit.unit}), kit.colors.text);
  return room.inset({5 * kit.unit, 0, 0, 0});
}

}  // namespace

CoverRecipe minimal_cover() {
  return {.faces = {"Inter-Bold", "Inter-Regular", "Inter-Regular", "Inter-SemiBold"},
          .hues = {.ground = Color{245, 241, 232},
                   .themed = {{{226, 238, 246}, {250, 232, 230}, {230, 236, 222}}},
                   .light = draw::kWhite,
                   .dark = {24, 24, 26},
                   .accents = {Color{198, 48, 22}, Color{255, 190, 92}}},
          .align = Align::Start,
          .title_at = TitleAt::Bottom,
          .gap = 7,
          .spine = &CoverPalette::accent,
          .head = minimal_head,
          .foot = minimal_foot,
          .scene = minimal_scene,
          .plate = draw_cover_band,
          .back = minimal_back};
}

}  // namespace gridpress::layout
