#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "draw/image.h"
#include "render/picture.h"

namespace gridpress::render {

/// An image as cairo takes it: a word of 0xffRRGGBB for each pixel.
struct Bitmap {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;
};

/// Converts each image once for each size that it is shown at. Threads may share it.
class Bitmaps {
 public:
  explicit Bitmaps(const PictureLook& look) : look_(look) {}

  /// In the look's inks, with less than twice the pixels that it takes to be `width` points wide.
  const Bitmap& of(const draw::ImagePtr& image, double width) const;

 private:
  PictureLook look_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<draw::ImagePtr, double>, Bitmap> made_;
};

}  // namespace gridpress::render
