#include "render/png/bitmaps.h"

#include <cmath>

#include "draw/scaling.h"

namespace gridpress::render {

const Bitmap& Bitmaps::of(const draw::ImagePtr& image, double width) const {
  width = std::ceil(width);
  const std::scoped_lock lock(mutex_);
  if (const auto made = made_.find({image, width}); made != made_.end()) return made->second;

  // The reserve that a drawing keeps for a printer would only be skipped over here.
  const draw::Image shown =
      draw::in_inks(draw::scaled_down(*image, width, look_.dpi / (image->is_photo ? 1 : 2)),
                    look_.inks == draw::Inks::Grey ? look_.inks : draw::Inks::Rgb);
  Bitmap bitmap{shown.width, shown.height, std::vector<std::uint32_t>(shown.pixel_count())};
  for (std::size_t i = 0; i < bitmap.pixels.size(); ++i) {
    const draw::Color color = shown.pixel(i);
    bitmap.pixels[i] = 0xff000000 | color.red << 16 | color.green << 8 | color.blue;
  }
  return made_[{image, width}] = std::move(bitmap);
}

}  // namespace gridpress::render
