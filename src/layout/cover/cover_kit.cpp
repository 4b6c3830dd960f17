#include "layout/cover/cover_kit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <memory>
#include <utility>

#include "base/utf8.h"

namespace gridpress::layout {
namespace {

/// For each level, so that a series tells its volumes apart by itself.
constexpr std::array<Color, 6> kLevelGrounds{
    {{24, 128, 92}, {14, 112, 128}, {26, 82, 160}, {184, 48, 46}, {88, 48, 138}, {34, 38, 50}}};
constexpr Color kMixedGround{22, 52, 104};

book::Fonts cover_fonts(book::Fonts fonts, const CoverFaces& faces, const book::Cover& cover) {
  if (faces.title == nullptr) return fonts;
  const auto set = [](text::Family& family, const char* regular, const char* bold) {
    family.regular = text::Font::bundled(regular);
    family.bold = text::Font::bundled(bold);
  };
  if (!cover.has_own_headings) set(fonts.headings, faces.subtitle, faces.title);
  if (!cover.has_own_text) set(fonts.text, faces.text, faces.bold_text);
  if (!cover.has_own_digits) set(fonts.digits, faces.bold_text, faces.bold_text);
  return fonts;
}

book::Book restyled_for_cover(const book::Design& design, const CoverFaces& faces) {
  book::Printer printer = *design.printer;
  printer.flavour.inks = printer.cover.inks;
  book::Style style = *design.style;
  style.colors = {.shade = {255, 230, 168}};
  style.sizes.smallest = book::TypeSizes{}.smallest;
  style.fonts = cover_fonts(style.fonts, faces, *design.cover);

  book::Book shell{design};
  shell.design.printer = std::make_shared<const book::Printer>(std::move(printer));
  shell.design.style = std::make_shared<const book::Style>(std::move(style));
  return shell;
}

std::vector<LevelShare> level_shares(const book::Book& book) {
  if (book.hide_levels) return {};
  std::map<logic::Level, int> counts;
  for (const book::Section& section : book.sections) {
    for (const book::Entry& entry : section.entries) ++counts[entry.label];
  }
  std::vector<LevelShare> shares;
  for (const auto& [level, puzzles] : counts) shares.push_back({level, puzzles});
  return shares;
}

Color usual_ground(const CoverHues& hues, std::optional<book::Theme> theme,
                   const std::vector<LevelShare>& levels) {
  if (theme) return hues.themed.at(static_cast<std::size_t>(*theme));
  if (hues.ground) return *hues.ground;
  return levels.size() == 1 ? kLevelGrounds.at(static_cast<std::size_t>(levels[0].level)) : kMixedGround;
}

}  // namespace

CoverKit::CoverKit(const book::Book& content, int page_count)
    : book(content),
      cover(*content.design.cover),
      recipe(cover_recipe(cover.style)),
      theme(content.design.artwork.title.theme),
      restyled_(restyled_for_cover(content.design, recipe.faces)),
      context(restyled_),
      areas(context.printer.cover_areas(content.design.paper, page_count, context.words.direction())),
      levels(level_shares(content)),
      colors(recipe.hues,
             series_ground(cover.color.value_or(usual_ground(recipe.hues, theme, levels)), cover.series_step),
             context.printer),
      unit(std::min(areas.front.width, 0.72 * areas.front.height) / 100) {}

text::Style CoverKit::display_type(double units, bool bold) const {
  return context.type(Role::Title).in_bold(bold).sized(std::max(units * unit, context.smallest_type()));
}

text::Style CoverKit::body_type(double units, bool bold) const {
  return context.type(Role::Text).in_bold(bold).sized(std::max(units * unit, context.smallest_type()));
}

std::string CoverKit::cased(std::string_view text) const {
  return recipe.capitals ? capitals(text) : std::string(text);
}

std::string CoverKit::capitals(std::string_view text) const {
  return upper_case_in(context.words.code(), text);
}

Rect CoverKit::frame(const Rect& panel, const Rect& safe) const {
  // The extra room inside the safe area is for letters that overhang their line, and for a border.
  return panel.inset(recipe.margin * unit).intersected(safe.inset(std::max(2.0, recipe.margin - 9) * unit));
}

draw::Transform CoverKit::turned(double degrees, Point centre) const {
  return draw::Transform::rotation(forward() * degrees).then(draw::Transform::at(centre));
}

Rect CoverKit::to_edges(const Rect& box, double pad) const {
  const Rect inner = front_frame();
  const Rect& outer = areas.bled_front;
  const auto side = [](double own, double of_frame, double edge, double step) {
    return std::abs(own - of_frame) < 0.01 ? edge : own + step;
  };
  return Rect::from_edges(side(box.x, inner.x, outer.x, -pad), side(box.y, inner.y, outer.y, -pad),
                          side(box.right(), inner.right(), outer.right(), pad),
                          side(box.bottom(), inner.bottom(), outer.bottom(), pad));
}

}  // namespace gridpress::layout
