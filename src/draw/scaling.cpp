#include "draw/scaling.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace gridpress::draw {
namespace {

/// Each new pixel is the mean of those that it covers.
Image shrunk(const Image& image, int factor) {
  Image small{image.name, image.width / factor, image.height / factor, image.channels};
  small.profile = image.profile;
  small.is_photo = image.is_photo;
  const auto edge = [](std::size_t index, int whole, int parts) {
    return static_cast<std::size_t>(std::uint64_t{index} * whole / parts);
  };
  for (int y = 0; y < small.height; ++y) {
    const std::size_t top = edge(y, image.height, small.height),
                      bottom = edge(y + 1, image.height, small.height);
    for (int x = 0; x < small.width; ++x) {
      const std::size_t left = edge(x, image.width, small.width),
                        right = edge(x + 1, image.width, small.width);
      const std::uint64_t count = (bottom - top) * (right - left);
      for (int channel = 0; channel < image.channels; ++channel) {
        std::uint64_t sum = count / 2;
        for (std::size_t row = top; row < bottom; ++row) {
          for (std::size_t column = left; column < right; ++column)
            sum += image.pixels[(row * image.width + column) * image.channels + channel];
        }
        small.pixels.push_back(static_cast<std::uint8_t>(sum / count));
      }
    }
  }
  return small;
}

}  // namespace

void PictureWidths::measure(const Canvas& canvas, double scale) {
  for (const Item& item : canvas.references()) {
    if (const auto* placed = std::get_if<Placed>(&item))
      measure(*placed->group, scale * placed->transform.scale());
    if (const auto* picture = std::get_if<Picture>(&item)) {
      double& width = widths_[picture->image.get()];
      width = std::max(width, scale * picture->box.width);
    }
  }
}

Image scaled_down(const Image& image, double width, double dpi) {
  const double needed = std::ceil(width / kInch * dpi * (image.is_photo ? 1 : 2)) + 1;
  const int factor = std::min(static_cast<int>(image.width / needed), image.height);
  return factor > 1 ? shrunk(image, factor) : image;
}

}  // namespace gridpress::draw
