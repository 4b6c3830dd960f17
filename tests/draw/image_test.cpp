#include "draw/image.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "base/diagnostic.h"
#include "draw/jpeg.h"
#include "draw/png.h"
#include "support/scratch.h"

namespace gridpress::draw {
namespace {

ImagePtr from_bytes(const std::string& bytes) { return load_image(InputFile::in_memory("own", bytes)); }

/// White, 32 by 16, with its top left eighth black.
Image marked_corner() {
  Image image{"corner", 32, 16, 1, std::vector<std::uint8_t>(32 * 16, 255)};
  for (int y = 0; y < 8; ++y) std::fill_n(&image.pixels[32 * y], 8, 0);
  return image;
}

TEST(Image, FlattensTransparencyOntoWhite) {
  const ImagePtr image = load_image(InputFile::on_disk(testing::fixture("images/red-and-clear.png")));
  EXPECT_THAT(image->pixels, ::testing::ElementsAre(255, 0, 0, 255, 255, 255));
}

TEST(Image, ConvertsCmyk) {
  const ImagePtr image = load_image(InputFile::on_disk(testing::fixture("images/red-cmyk.jpg")));
  EXPECT_GT(image->pixel(0).red, 250);
  EXPECT_LT(image->pixel(0).green, 5);
  EXPECT_TRUE(image->jpeg.empty());
}

TEST(Image, KeepsAPngsPixelsAndAJpegsFile) {
  EXPECT_EQ(from_bytes(encode_png(marked_corner()))->pixels, marked_corner().pixels);
  EXPECT_EQ(from_bytes(encode_jpeg(marked_corner()))->jpeg, encode_jpeg(marked_corner()));
}

TEST(Image, TurnsPhotographsUpright) {
  // Where the stored top left corner belongs, for each Exif orientation: 1 is right, 2 is bottom.
  constexpr int kCorners[] = {0, 1, 3, 2, 0, 1, 3, 2};
  for (int orientation = 1; orientation <= 8; ++orientation) {
    std::string exif(
        "\xff\xe1\0\x1e"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0",
        32);
    exif[exif.find('?')] = static_cast<char>(orientation);
    const ImagePtr image = from_bytes(encode_jpeg(marked_corner()).insert(2, exif));
    const int corner = kCorners[orientation - 1];
    EXPECT_EQ(image->width, orientation < 5 ? 32 : 16);
    EXPECT_LT(
        image->pixels[corner / 2 * (image->height - 1) * image->width + corner % 2 * (image->width - 1)], 20)
        << orientation;
  }
}

TEST(Image, RefusesWhatIsCutShortOrNoImage) {
  for (const std::string& whole : {encode_png(marked_corner()), encode_jpeg(marked_corner())}) {
    for (std::size_t length = 0; length + 20 < whole.size(); length += 7)
      EXPECT_THROW(from_bytes(whole.substr(0, length)), Error) << length;
  }
  EXPECT_THROW(from_bytes("GIF89a"), Error);
}

TEST(Image, RefusesMoreThanFiftyMegapixelsBeforeDecoding) {
  std::string bytes = encode_jpeg(marked_corner());
  bytes.replace(bytes.find("\xff\xc0") + 5, 4, "\x20\x20\x20\x20");
  EXPECT_THAT([&] { from_bytes(bytes); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("8224 × 8224 pixels")));
}

}  // namespace
}  // namespace gridpress::draw
