#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "draw/document.h"
#include "draw/png_writer.h"
#include "render/picture.h"
#include "render/png/palette.h"

namespace gridpress::render {

/// Takes a band's rows to those of a PNG, which has as few bytes to a pixel as the page allows.
class RowPacker {
 public:
  RowPacker(const draw::Page& page, const PictureLook& look);

  const draw::PngHeader& header() const { return header_; }
  /// `above` is the row that was packed last, or else empty. The result holds until the next call.
  std::span<const std::uint8_t> pack(std::span<const std::uint32_t> row,
                                     std::span<const std::uint32_t> above);

 private:
  draw::PngHeader header_;
  std::optional<Palette> palette_;
  std::vector<std::uint8_t> bytes_;
};

}  // namespace gridpress::render
