#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "book/style.h"
#include "layout/layout.h"
#include "press/booklet.h"
#include "press/books.h"
#include "render/pdf/pdf.h"
#include "support/pdf.h"

namespace gridpress::press {
namespace {

using ::testing::ElementsAre;

/// One puzzle on every page, and no margins but the printer's.
testing::Pdf two_pages_of(const std::string& printer, int pages) {
  book::Book book = book_of("count: 1\nlayout: 1\nfront: []\nback: []\nsolutions: none\nprinter: " + printer);
  book::Style style = *book.design.style;
  style.margins = {};
  book.design.style = std::make_shared<const book::Style>(style);
  book.sections[0].entries.resize(pages, book::Entry(book.sections[0].entries[0]));

  Diagnostics diagnostics;
  draw::Document interior = layout::lay_out(book, diagnostics).main;
  EXPECT_EQ(interior.pages.size(), pages);
  interior.pages.resize(2);
  return testing::Pdf(render::to_pdf(interior));
}

TEST(Interior, InkKeepsTheMarginsOnBothSidesOfEachGutterThreshold) {
  struct Case {
    const char* printer;
    double bleed;
    double margin;
    std::vector<std::pair<int, double>> gutters;
  };
  for (const Case& rules : {Case{"kdp",
                                 0,
                                 0.25,
                                 {{150, 0.375},
                                  {152, 0.5},
                                  {300, 0.5},
                                  {302, 0.625},
                                  {500, 0.625},
                                  {502, 0.75},
                                  {700, 0.75},
                                  {702, 0.875}}},
                            Case{"lulu",
                                 0.125,
                                 0.5,
                                 {{60, 0.5},
                                  {62, 0.625},
                                  {150, 0.625},
                                  {152, 1},
                                  {400, 1},
                                  {402, 1.125},
                                  {600, 1.125},
                                  {602, 1.25}}}}) {
    for (const auto& [pages, gutter] : rules.gutters) {
      const testing::Pdf pdf = two_pages_of(rules.printer, pages);
      for (const int page : {1, 2}) {
        SCOPED_TRACE(fmt::format("{}, page {} of {}", rules.printer, page, pages));
        const testing::PdfBox ink = pdf.render(page, 144).ink().value();
        const double left = ink.left / 72 - rules.bleed, right = 6 + rules.bleed - ink.right / 72;
        // The layout keeps an eighth of an inch in hand. The slack is a pixel.
        EXPECT_NEAR(page == 1 ? left : right, gutter + 0.125, 0.007);
        EXPECT_GE(std::min({left, right, ink.top / 72 - rules.bleed, 9 + rules.bleed - ink.bottom / 72}),
                  rules.margin - 0.007);
      }
    }
  }
}

std::vector<std::string> booklet_sides(int pages, text::Direction direction) {
  draw::Document book{.direction = direction};
  for (int number = 1; number <= pages; ++number) {
    book.pages.push_back({200, 300});
    book.pages.back().canvas.text(text::shape(std::to_string(number), {text::Family::bundled("Inter")}),
                                  {100, 100});
  }
  const testing::Pdf pdf(render::to_pdf(impose_booklet(book)));
  std::vector<std::string> sides(pdf.page_count(), "--");
  for (int side = 1; side <= pdf.page_count(); ++side) {
    for (const testing::PdfWord& word : pdf.words(side))
      sides[side - 1][word.box.left < 200 ? 0 : 1] = word.text[0];
  }
  return sides;
}

TEST(Booklet, IsInFoldingOrder) {
  EXPECT_THAT(booklet_sides(8, text::Direction::LeftToRight), ElementsAre("81", "27", "63", "45"));
  EXPECT_THAT(booklet_sides(5, text::Direction::LeftToRight), ElementsAre("-1", "2-", "-3", "45"));
  EXPECT_THAT(booklet_sides(8, text::Direction::RightToLeft), ElementsAre("18", "72", "36", "54"));
}

TEST(Booklet, TellsHowToSetThePrinter) {
  const draw::Document a5{.pages = std::vector(6, draw::Page{419.5, 595.3})};
  EXPECT_THAT(booklet_advice(impose_booklet(a5)),
              ::testing::ContainsRegex("short edge.*on A4 paper.*2 sheets"));
}

}  // namespace
}  // namespace gridpress::press
