#pragma once

#include <string>

#include "draw/document.h"
#include "render/picture.h"
#include "render/png/bitmaps.h"

namespace gridpress::render {

/// Turns pages into PNG files. It keeps their images ready for the next page, and threads may share it.
class PngPrinter {
 public:
  explicit PngPrinter(const PictureLook& look) : look_(look), bitmaps_(look) {}

  /// Throws Error (BadInput) if the picture would have more pixels than other programs can open.
  std::string print(const draw::Page& page) const;

 private:
  PictureLook look_;
  Bitmaps bitmaps_;
};

}  // namespace gridpress::render
