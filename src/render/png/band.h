#pragma once

#include <cstdint>
#include <span>

#include "draw/canvas.h"
#include "render/png/bitmaps.h"

namespace gridpress::render {

/// Some rows of a picture. Each pixel is a word of 0xAARRGGBB, whose colours are multiplied by its alpha.
struct Band {
  std::span<std::uint32_t> pixels;
  int width = 0;
};

/// Paints over what the band holds, with cairo. `to_band` takes points to its pixels.
void paint_band(const Band& band, const draw::Canvas& canvas, const draw::Transform& to_band, draw::Inks inks,
                const Bitmaps& bitmaps);

}  // namespace gridpress::render
