#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/utf8.h"
#include "book/cover.h"
#include "draw/marks.h"
#include "draw/png.h"
#include "layout/cover/cover.h"
#include "layout/cover/palette.h"
#include "press/books.h"
#include "press/cover_preflight.h"

namespace gridpress::press {
namespace {

using book::CoverStyle;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr int kStyledPages = 160;

book::Book restyled(book::Book book, CoverStyle style) {
  book::Cover cover = *book.design.cover;
  cover.style = style;
  book.design.cover = std::make_shared<const book::Cover>(std::move(cover));
  return book;
}

std::vector<draw::Mark> marks_on(const draw::Document& cover) {
  std::vector<draw::Mark> marks;
  draw::for_each_mark(cover.pages.at(0).canvas, [&](const draw::Mark& mark) { marks.push_back(mark); });
  return marks;
}

/// All but the grids' digits, in capitals and without spaces, so that line breaks do not matter.
std::string letters_on(const draw::Document& cover) {
  std::string letters;
  for (const draw::Mark& mark : marks_on(cover)) {
    if (mark.text != nullptr && !mark.text->scattered) letters += mark.text->line.text();
  }
  std::erase(letters, ' ');
  return upper_case(letters);
}

std::string front_letters(const std::string& config) {
  return letters_on(layout::lay_out_cover(book_of("count: 4\nprinter: download\n" + config), kStyledPages));
}

bool is_filled_at(const draw::Mark& mark, draw::Point point) {
  int winding = 0;
  for (const draw::Polyline& figure : mark.shape->path.transformed(mark.transform).flattened()) {
    for (std::size_t i = 0; i < figure.points.size(); ++i) {
      const draw::Point from = figure.points[i] - point;
      const draw::Point to = figure.points[(i + 1) % figure.points.size()] - point;
      if ((from.y > 0) != (to.y > 0) && (from.x * to.y - to.x * from.y > 0) == (to.y > 0))
        winding += to.y > 0 ? 1 : -1;
    }
  }
  return winding != 0;
}

/// Against what the first `count` marks have painted there; 0 on a picture.
double contrast_at(const std::vector<draw::Mark>& marks, std::size_t count, draw::Point point,
                   draw::Color color) {
  while (count-- > 0) {
    const draw::Mark& mark = marks[count];
    if (!mark.bounds.contains({point.x, point.y, 0, 0})) continue;
    if (mark.picture != nullptr) return 0;
    if (mark.shape != nullptr && mark.shape->fill && is_filled_at(mark, point))
      return layout::contrast(color, *mark.shape->fill);
  }
  return 0;
}

/// The texts that have too little contrast at a corner or in the middle.
std::string illegible_texts(const draw::Document& cover) {
  const std::vector<draw::Mark> marks = marks_on(cover);
  std::string texts;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const draw::Text* text = marks[i].text;
    if (text == nullptr || text->scattered) continue;
    const text::Extent ink = text->line.ink();
    double least = 21;
    for (const draw::Point at : {draw::Point{ink.left, ink.top},
                                 {ink.right, ink.top},
                                 {ink.left, ink.bottom},
                                 {ink.right, ink.bottom},
                                 {(ink.left + ink.right) / 2, (ink.top + ink.bottom) / 2}})
      least = std::min(least, contrast_at(marks, i, marks[i].transform(at + text->origin), text->color));
    if (least < layout::kContrastForDisplay) texts += fmt::format("{} ({:.1f}) ", text->line.text(), least);
  }
  return texts;
}

class CoverStyles : public ::testing::TestWithParam<int> {
 protected:
  static CoverStyle style() { return static_cast<CoverStyle>(GetParam()); }

  /// Returns the cover's letters.
  static std::string expect_sound(const std::string& config, Uploads files = {}) {
    SCOPED_TRACE(config);
    const book::Book book = restyled(book_of(config, std::move(files)), style());
    const draw::Document cover = layout::lay_out_cover(book, kStyledPages);
    Diagnostics diagnostics;
    preflight_cover(cover, book.design, kStyledPages, diagnostics);
    EXPECT_EQ(described(diagnostics), "");
    EXPECT_EQ(illegible_texts(cover), "");
    return letters_on(cover);
  }
};

// The lists' lengths have no common factor, so the cases pair their entries in many ways.
TEST_P(CoverStyles, PassPreflightAndAreLegible) {
  constexpr std::array kTrims{"kdp\npaper: 5x8in",     "kdp\npaper: 6x9in",    "kdp\npaper: 8.5x11in",
                              "kdp\npaper: 8.5x8.5in", "kdp\npaper: 8.25x6in", "kdp\nbinding: hardcover",
                              "lulu\npaper: a6",       "lulu\nbinding: coil",  "lulu\npaper: 9x7in",
                              "ingram\npaper: 5x8in",  "kdp\npaper: 4x6in"};
  constexpr std::array kLanguages{"en", "nl", "de", "fr", "es", "ko", "fa", "it", "pt", "pl", "tr", "ar"};
  constexpr std::array kTitles{
      "Zen", "Één jaar vol Sudoku", "매일 두뇌 운동", "سودوکو برای روزهای آرام",
      "The Enormous and Entirely Unreasonable Book of Puzzles for Long Winter Evenings!"};
  constexpr std::array kColors{"",
                               "color: white",
                               "color: yellow",
                               "color: black",
                               "color: '#777'",
                               "color: red",
                               "color: orange",
                               "color: '#eee'",
                               "color: '#0f0'",
                               "color: blue",
                               "color: '#999'",
                               "color: pink",
                               ""};
  constexpr std::array kThemes{"", "artwork: {title: winter}", "artwork: {title: flowers}",
                               "artwork: {title: geometric}"};
  constexpr std::array kExtras{
      "author: Åjay Quigg\nisbn: 0306406152", "",
      "author: Ann\ntemplate: large-print\nvolume: 12\nsubtitle: A gentle start, a real challenge"};
  for (std::size_t i = 0; i < 3 * kTrims.size(); ++i) {
    const auto of = [&](const auto& list) { return list[i % list.size()]; };
    expect_sound(fmt::format("count: 4\nprinter: {}\nlanguage: {}\ntitle: {}\ncover: {{{}}}\n{}\n{}",
                             of(kTrims), of(kLanguages), of(kTitles), of(kColors), of(kThemes), of(kExtras)));
  }
}

TEST_P(CoverStyles, ShowEveryKindOfPuzzleInThePrintersType) {
  for (const char* puzzles :
       {"{size: 9, variant: killer}", "{size: 9, variant: samurai}", "{size: 25}",
        "{size: 4, symbols: pictures}", "{variant: jigsaw}, {variant: x}, {variant: killer}, {size: 4}, {}"})
    expect_sound(fmt::format("count: 1\nprinter: kdp\npaper: 5x8in\nsections: [{}]", puzzles));
}

TEST_P(CoverStyles, KeepTheirWordsOffTheArt) {
  const Uploads files{
      {"art.png", draw::encode_png({"", 1238, 1875, 1, std::vector<std::uint8_t>(1238 * 1875, 128)})}};
  EXPECT_THAT(
      expect_sound(
          "count: 4\nprinter: kdp\npaper: 4x6in\ntitle: Zebra\nsubtitle: Stripes\nauthor: Ann\nvolume: 2\n"
          "cover: {art: art.png}",
          files),
      ::testing::AllOf(HasSubstr("ZEBRA"), HasSubstr("STRIPES"), HasSubstr("ANN")));
}

TEST_P(CoverStyles, HaveBadgesOnlyWhereTheyApply) {
  const std::string cover = fmt::format("cover: {{style: {}}}\n", name_of(style()));
  EXPECT_THAT(front_letters(cover + "template: large-print\nvolume: 7\nsubtitle: Own"),
              ::testing::AllOf(HasSubstr("LARGEPRINT"), HasSubstr("VOLUME7")));
  EXPECT_THAT(front_letters(cover), ::testing::AllOf(Not(HasSubstr("LARGEPRINT")), Not(HasSubstr("VOLUME"))));
  EXPECT_THAT(expect_sound("count: 4\nprinter: kdp\nvolume: 7"),
              ::testing::ContainsRegex("VOLUME7.*VOLUME7"));
}

TEST_P(CoverStyles, GiveWayToTheBooksFonts) {
  const book::Book book = restyled(book_of("count: 4\ncover: true\nfonts: Lora-Italic"), style());
  const draw::Document cover = layout::lay_out_cover(book, kStyledPages);
  std::set<std::string> fonts;
  for (const draw::Mark& mark : marks_on(cover)) {
    if (mark.text != nullptr) fonts.insert(mark.text->line.runs.front().font->name());
  }
  EXPECT_THAT(fonts, ::testing::ElementsAre("Lora-Italic"));
}

INSTANTIATE_TEST_SUITE_P(, CoverStyles, ::testing::Range<int>(0, kNames<CoverStyle>.size()),
                         [](const auto& each) { return kNames<CoverStyle>[each.param]; });

TEST(CoverLooks, EachStyleAndThemeHasAGroundOfItsOwn) {
  std::set<std::string> grounds;
  for (const char* theme :
       {"", "artwork: {title: winter}", "artwork: {title: flowers}", "artwork: {title: geometric}"}) {
    for (const char* style : kNames<CoverStyle>) {
      const book::Book book = book_of(fmt::format("count: 1\ncover: {{style: {}}}\n{}", style, theme));
      grounds.insert(marks_on(layout::lay_out_cover(book, kStyledPages)).front().shape->fill->hex());
    }
  }
  EXPECT_EQ(grounds.size(), 24);
}

TEST(CoverLooks, BoldSaysSudokuOnce) {
  const std::string bold = "cover: {style: bold}\nsubtitle: '-'\n";
  EXPECT_THAT(front_letters(bold + "title: Sudoku"), HasSubstr("PUZZLESSUDOKU-"));
  EXPECT_THAT(front_letters(bold + "title: Big sudoku book"), HasSubstr("PUZZLESBIGSUDOKUBOOK-"));
  EXPECT_THAT(front_letters(bold + "title: Coffee Break"), HasSubstr("PUZZLESSUDOKUCOFFEEBREAK-"));
  EXPECT_THAT(front_letters(bold + "title: Zen\nlanguage: ko"), HasSubstr("스도쿠ZEN-"));
}

TEST(CoverLooks, VarietyNamesTheKindsOrElseTheLevels) {
  const std::string variety = "cover: {style: variety}\n";
  EXPECT_THAT(
      front_letters(variety + "sections: [{}, {variant: x}, {variant: killer}, {variant: jigsaw}]"),
      ::testing::AllOf(HasSubstr("SUDOKUX6×6"), HasSubstr("KILLERSUDOKU6×6"), HasSubstr("JIGSAWSUDOKU6×6")));
  EXPECT_THAT(front_letters(variety + "sections: [{}, {difficulty: medium}]"),
              HasSubstr("EASYMEDIUMPUZZLE7PUZZLE8"));
}

TEST(CoverLooks, TextHasItsContrastOnAnyGround) {
  EXPECT_DOUBLE_EQ(layout::contrast(draw::kBlack, draw::kWhite), 21);
  EXPECT_NEAR(layout::contrast({0x76, 0x76, 0x76}, draw::kWhite), 4.54, 0.005);
  const layout::CoverHues hues{
      .light = {250, 240, 220}, .dark = {40, 40, 90}, .accents = {{{255, 200, 0}, {200, 0, 0}}}};
  for (int code = 0; code < 0x1000; ++code) {
    const layout::CoverPalette colors(hues, *draw::Color::parse(fmt::format("{:03x}", code)), {});
    ASSERT_GE(layout::contrast(colors.text, colors.ground), 4.5) << colors.ground.hex();
    ASSERT_GE(layout::contrast(colors.on_accent, colors.accent), 4.5) << colors.ground.hex();
    ASSERT_GE(layout::contrast(colors.accent, colors.ground), 3) << colors.ground.hex();
    ASSERT_GE(layout::contrast(colors.accent, colors.pattern), 3) << colors.ground.hex();
  }
}

}  // namespace
}  // namespace gridpress::press
