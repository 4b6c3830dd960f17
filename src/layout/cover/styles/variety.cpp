// The book's kinds of puzzle on blocks of colour, above and below the title.
#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "layout/cover/column.h"
#include "layout/cover/decoration.h"
#include "layout/cover/sample.h"
#include "layout/cover/wording.h"
#include "layout/page/book_names.h"

namespace gridpress::layout {
namespace {

constexpr std::array<Color, 6> kBlockColors{
    {{255, 112, 88}, {22, 190, 176}, {255, 196, 48}, {166, 132, 250}, {140, 208, 72}, {255, 140, 190}}};
constexpr std::array<Color, 6> kWinterBlockColors{
    {{200, 36, 48}, {16, 118, 78}, {150, 208, 240}, {238, 190, 84}, {52, 112, 200}, {200, 36, 48}}};
constexpr std::size_t kFewestBlocks = 4;

const std::array<Color, 6>& block_colors(const CoverKit& kit) {
  return kit.theme == book::Theme::Winter ? kWinterBlockColors : kBlockColors;
}

struct Exhibit {
  CoverSample sample;
  std::string caption;
  Color color;
};

std::vector<Exhibit> choose_exhibits(const CoverKit& kit) {
  const text::Catalogue& words = kit.context.words;
  const bool is_mixed = !has_one_kind(kit.book);
  std::vector<Exhibit> exhibits;
  std::set<std::string> captions;
  for (const CoverSample& sample : varied_samples(kit, kFewestBlocks, kBlockColors.size())) {
    const book::Entry& entry = *sample.entry;
    std::string caption = is_mixed ? kind_name(words, entry.puzzle.kind()) : level_name(words, entry.label);
    if (!is_mixed && (kit.levels.size() < 2 || !captions.insert(caption).second))
      caption = entry.date ? entry_label(kit.book, entry)
                           : words.plural("book.numbered", 1, {{"numbers", entry.number}});
    exhibits.push_back({sample, kit.capitals(caption), block_colors(kit).at(exhibits.size())});
  }
  return exhibits;
}

/// Grids and captions may go beyond the frame, as far as this.
Rect exhibition_area(const CoverKit& kit) {
  return kit.areas.front_safe.intersected(kit.areas.front.inset(2 * kit.unit));
}

/// `cell` is its share of the frame, and its colour runs on to the edges.
void draw_exhibit(Canvas& canvas, const CoverKit& kit, const Exhibit& exhibit, const Rect& cell) {
  const Rect block = kit.to_edges(cell, 0);
  canvas.fill(Path().rect(block), exhibit.color);
  strew_motifs(canvas, kit, block, exhibit.color.mixed(draw::kWhite, 0.2));

  const Rect room = block.intersected(exhibition_area(kit)).inset(2.2 * kit.unit);
  const double caption = 5.5 * kit.unit;
  const double side = std::min(room.width, room.height - caption);
  const Rect whole = Rect::around(room.centre(), side, side + caption);
  const CardLook look{.rim = 0,
                      .tints = {exhibit.color.mixed(draw::kWhite, 0.66), draw::kWhite,
                                exhibit.color.mixed(draw::kWhite, 0.82), draw::kWhite}};
  canvas.place(make_card(kit, exhibit.sample, side, look),
               draw::Transform::at(whole.corner() + Point{side, side} * 0.5));
  put_line(canvas, kit.context.line(exhibit.caption, kit.display_type(3.6), room.width),
           {room.x, whole.y + side + kit.unit, room.width, caption - kit.unit},
           legible_on(exhibit.color, {kit.recipe.hues.dark}), Align::Centre);
}

void draw_exhibit_row(Canvas& canvas, const CoverKit& kit, std::span<const Exhibit> exhibits,
                      const Rect& row) {
  const Rect shared = kit.to_edges(row, 0).intersected(exhibition_area(kit));
  for (std::size_t i = 0; i < exhibits.size(); ++i) {
    const double width = shared.width / exhibits.size();
    draw_exhibit(canvas, kit, exhibits[i],
                 kit.context.within(shared, {i * width, 0, width, shared.height}).intersected(row));
  }
}

void variety_head(CoverColumn& column, const CoverKit& kit) {
  column.title(kit.capitals(book_title(kit.book)), kit.display_type(19), 20, {kit.colors.text});
  column.gap(2.6).text(cover_subtitle(kit), kit.display_type(4, false), kit.colors.accent);
}

void variety_foot(CoverColumn& column, const CoverKit& kit) {
  column.tags({{kit.capitals(cover_count(kit)), kit.colors.accent},
               {kit.capitals(cover_large_print(kit)), block_colors(kit)[0]},
               {kit.capitals(cover_volume(kit)), block_colors(kit)[1]}},
              kit.display_type(3.6));
  column.gap(2.4).text(kit.book.design.author, kit.display_type(3.4, false), kit.colors.text);
}

void variety_scene(Canvas& canvas, const CoverKit& kit, const FrontPlan& plan) {
  std::vector<Exhibit> exhibits = choose_exhibits(kit);
  // A book of one puzzle still has two rows to fill.
  if (exhibits.size() == 1)
    exhibits.push_back({exhibits[0].sample, exhibits[0].caption, block_colors(kit)[1]});
  const Rect& figure = plan.figure;
  const Rect upper = kit.is_wide() ? figure.inset({0, 0, figure.height / 2, 0}) : figure;
  const Rect lower = kit.is_wide() ? figure.inset({figure.height / 2, 0, 0, 0}) : plan.second_figure;
  draw_exhibit_row(canvas, kit, std::span(exhibits).first(exhibits.size() / 2), upper);
  draw_exhibit_row(canvas, kit, std::span(exhibits).subspan(exhibits.size() / 2), lower);
}

void variety_stripe(Canvas& canvas, const CoverKit& kit, const Rect& stripe) {
  const double width = stripe.width / kBlockColors.size();
  for (std::size_t i = 0; i < kBlockColors.size(); ++i)
    canvas.fill(Path().rect(stripe.inset({0, 0, 0, i * width})), block_colors(kit)[i]);
}

void variety_plate(Canvas& canvas, const CoverKit& kit, const Rect& words) {
  draw_cover_band(canvas, kit, words);
  const Rect band = kit.to_edges(words, kit.recipe.gap * kit.unit);
  variety_stripe(canvas, kit, {band.x, band.y - 2 * kit.unit, band.width, 2 * kit.unit});
}

Rect variety_back(Canvas& canvas, const CoverKit& kit, const Rect& room) {
  const Rect& back = kit.areas.bled_back;
  variety_stripe(canvas, kit, Rect::from_edges(back.x, back.y, back.right(), room.y));
  return room.inset({6 * kit.unit, 2 * kit.unit, 0, 2 * kit.unit});
}

}  // namespace

CoverRecipe variety_cover() {
  return {.faces = {"Lexend-Bold", "Lexend-Regular", "Lexend-Regular", "Lexend-SemiBold"},
          .hues = {.ground = Color{30, 24, 54},
                   .themed = {{{16, 40, 84}, {84, 24, 68}, {18, 48, 54}}},
                   .light = draw::kWhite,
                   .dark = {30, 24, 54},
                   .accents = {kBlockColors[2], Color{98, 52, 200}}},
          .capitals = true,
          .title_at = TitleAt::Middle,
          .margin = 7,
          .gap = 4,
          .roundness = 0.3,
          .head = variety_head,
          .foot = variety_foot,
          .scene = variety_scene,
          .plate = variety_plate,
          .back = variety_back};
}

}  // namespace gridpress::layout
