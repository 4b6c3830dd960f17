#include "render/png/png.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

#include "draw/png.h"
#include "draw/png_writer.h"
#include "render/sample.h"

namespace gridpress::render {
namespace {

draw::Image painted(const draw::Page& page, const PictureLook& look) {
  return draw::decode_png(PngPrinter(look).print(page), "page.png");
}

TEST(Png, ShowsWhatThePdfShowsInOneBandOrMany) {
  for (const double dpi : {144, 720}) {
    const draw::Image image = painted(sample_page(), {dpi, draw::Inks::Grey});
    ASSERT_EQ(image.channels, 1);
    expect_sample({image.width, image.height, dpi, {image.pixels.begin(), image.pixels.end()}});
  }
}

TEST(Png, HasColourOnlyWhereThePageHas) {
  constexpr std::size_t kOnTheBar = 70 * 300 + 150;
  EXPECT_EQ(painted(sample_page(), {72}).pixel(kOnTheBar).hex(), "#c80000");
  EXPECT_EQ(painted(sample_page(), {72, draw::Inks::Grey}).pixel(kOnTheBar).hex(), "#3c3c3c");
  EXPECT_EQ(painted(blank_page(), {72}).channels, 1);
}

TEST(Png, KeepsFewFlatColoursExactlyInAPalette) {
  constexpr std::size_t kColourType = 25;
  draw::Page page = blank_page();
  page.canvas.fill(draw::Path().circle({100, 100}, 80), {255, 230, 168});
  page.canvas.stroke(draw::Path().circle({150, 150}, 80), {3, {20, 40, 120}});
  EXPECT_EQ(PngPrinter({72}).print(page)[kColourType], 3);
  const draw::Image indexed = painted(page, {72});
  EXPECT_EQ(indexed.pixel(0).hex(), "#ffffff");
  EXPECT_EQ(indexed.pixel(60 * 300 + 60).hex(), "#ffe6a8");
  EXPECT_EQ(indexed.pixel(150 * 300 + 229).hex(), "#142878");

  // Only where the rims cross do three colours blend.
  const draw::Image full = painted(page, {.dpi = 72, .transparent = true});
  int off = 0;
  for (std::size_t i = 0; i < full.pixels.size(); ++i)
    off += std::abs(full.pixels[i] - indexed.pixels[i]) > 3 ? 1 : 0;
  EXPECT_LT(off, 30);
}

TEST(Png, CarriesItsResolution) {
  // 11,811 pixels a metre, both ways.
  EXPECT_THAT(PngPrinter({300}).print(blank_page()),
              ::testing::HasSubstr(std::string("pHYs\0\0\x2e\x23\0\0\x2e\x23\1", 13)));
  EXPECT_EQ(painted(blank_page(), {300}).width, 1250);
}

TEST(Png, LooksTheSameOnWhiteWhenTransparent) {
  constexpr std::size_t kColourType = 25;
  EXPECT_EQ(PngPrinter({.dpi = 50, .transparent = true}).print(sample_page())[kColourType], 6);
  const draw::Image opaque = painted(sample_page(), {50});
  const draw::Image clear = painted(sample_page(), {.dpi = 50, .transparent = true});
  EXPECT_TRUE(
      std::ranges::equal(opaque.pixels, clear.pixels, [](int a, int b) { return std::abs(a - b) <= 2; }));
}

TEST(Png, RefusesAnAbsurdSizeWithAResolutionThatWorks) {
  const draw::Page strip{.width = 7200, .height = 1};
  EXPECT_THAT([&] { PngPrinter({301}).print(strip); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("300 dpi or less")));
  EXPECT_EQ(painted(strip, {300}).width, 30'000);
}

TEST(Png, IsToldFromAnother) {
  EXPECT_TRUE(draw::is_own_png(PngPrinter({10}).print(blank_page())));
  EXPECT_FALSE(draw::is_own_png(draw::encode_png(painted(blank_page(), {10}))));
  EXPECT_FALSE(draw::is_own_png(""));
}

}  // namespace
}  // namespace gridpress::render
