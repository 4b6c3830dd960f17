#include "released/picture.h"

#include <fmt/format.h>
#include <png.h>

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <vector>

namespace gridpress::testing {
namespace {

constexpr int kPictureDpi = 60;
/// Renderers snap thin lines to whole pixels, each in its own way. Averaging a finer rendering hides that.
constexpr int kFineness = 6;
/// Sixteen greys keep the files small.
constexpr int kGreyStep = 17;
/// Rounding can move any pixel by one step. More than that is allowed only to a few, along edges.
constexpr int kMostStrayPixels = 40;
constexpr int kWidestGap = 3 * kGreyStep;

void check_png(int succeeded, const png_image& image, const std::filesystem::path& file) {
  if (succeeded == 0) throw std::runtime_error(file.string() + ": " + image.message);
}

}  // namespace

GreyPage picture_of(const Pdf& pdf, int page) {
  const GreyPage fine = pdf.render(page, kPictureDpi * kFineness);
  GreyPage picture{.width = fine.width / kFineness, .height = fine.height / kFineness, .dpi = kPictureDpi};
  const auto* pixels = reinterpret_cast<const unsigned char*>(fine.pixels.data());
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      const unsigned char* corner = pixels + (y * fine.width + x) * kFineness;
      int sum = 0;
      for (int down = 0; down < kFineness; ++down) {
        for (int across = 0; across < kFineness; ++across) sum += corner[down * fine.width + across];
      }
      const int grey = sum / (kFineness * kFineness);
      picture.pixels += static_cast<char>((grey + kGreyStep / 2) / kGreyStep * kGreyStep);
    }
  }
  return picture;
}

std::optional<std::string> difference(const GreyPage& expected, const GreyPage& actual) {
  if (expected.width != actual.width || expected.height != actual.height) {
    return fmt::format("it is {}×{} pixels, not {}×{}", actual.width, actual.height, expected.width,
                       expected.height);
  }
  std::vector<std::size_t> wrong;
  int widest = 0;
  for (std::size_t i = 0; i < expected.pixels.size(); ++i) {
    const int gap =
        static_cast<unsigned char>(expected.pixels[i]) - static_cast<unsigned char>(actual.pixels[i]);
    if (std::abs(gap) > kGreyStep) wrong.push_back(i);
    widest = std::max(widest, std::abs(gap));
  }
  if (std::ssize(wrong) <= kMostStrayPixels && widest <= kWidestGap) return std::nullopt;
  return fmt::format("{} pixels differ, the first at x {}, y {}", wrong.size(), wrong.front() % actual.width,
                     wrong.front() / actual.width);
}

GreyPage read_png(const std::filesystem::path& file) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  check_png(png_image_begin_read_from_file(&image, file.c_str()), image, file);
  image.format = PNG_FORMAT_GRAY;
  GreyPage picture{static_cast<int>(image.width), static_cast<int>(image.height), kPictureDpi,
                   std::string(PNG_IMAGE_SIZE(image), '\0')};
  check_png(png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr), image, file);
  return picture;
}

void write_png(const std::filesystem::path& file, const GreyPage& picture) {
  create_directories(file.parent_path());
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.width;
  image.height = picture.height;
  image.format = PNG_FORMAT_GRAY;
  check_png(png_image_write_to_file(&image, file.c_str(), 0, picture.pixels.data(), 0, nullptr), image, file);
}

}  // namespace gridpress::testing
