#include <gmock/gmock.h>

#include <cmath>
#include <vector>

#include "config/catalogue_reader.h"
#include "draw/marks.h"
#include "grid/boards.h"
#include "layout/grid/outline.h"
#include "layout/grid/symbols.h"
#include "layout/printed_book.h"

namespace gridpress::testing {
namespace {

using layout::Loop;

std::vector<Loop> outline_on_4x4(const std::vector<Cell>& cells, double inset) {
  return layout::trace_outline(*plain_geometry({.size = 4}), cells, {{0, 0}, 10}, inset);
}

TEST(Outline, FollowsAnLInsideItsEdges) {
  const Loop expected{{1, 1}, {9, 1}, {9, 11}, {19, 11}, {19, 19}, {1, 19}};
  EXPECT_EQ(outline_on_4x4({0, 4, 5}, 1), std::vector<Loop>{expected});
}

TEST(Outline, GoesRoundHolesAndSeparatePieces) {
  const std::vector<Loop> ring = outline_on_4x4({0, 1, 2, 4, 6, 8, 9, 10}, 1);
  ASSERT_EQ(ring.size(), 2U);
  EXPECT_THAT(ring[1], ::testing::UnorderedElementsAreArray(Loop{{9, 9}, {21, 9}, {21, 21}, {9, 21}}));
  EXPECT_EQ(outline_on_4x4({0, 5}, 0).size(), 2U);
}

TEST(GridDrawing, ADashBendsRoundEveryCornerOfACage) {
  const PrintedBook printed("variant: killer\nsize: 6\ncount: 1\nfront: []");
  int corners = 0;
  for (const draw::Page& page : printed.laid_out.main.pages) {
    draw::for_each_mark(page.canvas, [&](const draw::Mark& mark) {
      if (mark.shape == nullptr || !mark.shape->stroke || mark.shape->stroke->gap == 0) return;
      const draw::Stroke& pen = *mark.shape->stroke;
      for (const draw::Polyline& line : mark.shape->path.flattened()) {
        double length = 0;
        for (std::size_t i = 1; i + 1 < line.points.size(); ++i, ++corners) {
          const draw::Point edge = line.points[i] - line.points[i - 1];
          length += std::hypot(edge.x, edge.y);
          EXPECT_NEAR(std::fmod(length, pen.dash + pen.gap), pen.dash / 2, 0.001);
        }
      }
    });
  }
  EXPECT_GT(corners, 50);
}

TEST(GridDrawing, BoxLinesAreTwiceAsHeavyEvenWhereThePrinterThickensCellLines) {
  const PrintedBook printed("printer: kdp\npaper: 6x9in\ncount: 1\nfront: []");
  std::vector<double> widths;
  draw::for_each_mark(printed.page(printed.laid_out.pages[0].solution_page).canvas,
                      [&](const draw::Mark& mark) {
                        if (mark.depth > 0) widths.push_back(mark.shape->stroke->width);
                      });
  ASSERT_EQ(widths.size(), 3U);
  EXPECT_EQ(widths[0], 0.75);
  EXPECT_GE(widths[1], 1.5);
}

TEST(Symbols, EachSetSpellsItsDigits) {
  const auto ends = [](const char* language, std::optional<book::SymbolSet> set) {
    const auto texts = layout::symbol_texts(*config::bundled_catalogue(language), {.set = set}, 16);
    return texts.front() + ' ' + texts.back();
  };
  EXPECT_EQ(ends("en", std::nullopt), "1 G");
  EXPECT_EQ(ends("en", book::SymbolSet::Numbers), "1 16");
  EXPECT_EQ(ends("en", book::SymbolSet::Hex), "0 F");
  EXPECT_EQ(ends("en", book::SymbolSet::Letters), "A P");
  EXPECT_EQ(ends("en", book::SymbolSet::Persian), "۱ ۱۶");
  EXPECT_EQ(ends("fa", std::nullopt), "۱ ۱۶");
  EXPECT_EQ(ends("fa", book::SymbolSet::Digits), "1 G");
}

}  // namespace
}  // namespace gridpress::testing
