#pragma once

#include "draw/inks.h"

namespace gridpress::render {

/// How a page becomes a picture file. The page is always trimmed.
struct PictureLook {
  double dpi = 300;                   ///< In an SVG, of its images.
  draw::Inks inks = draw::Inks::Rgb;  ///< A picture for a CMYK press is RGB too.
  bool transparent = false;           ///< The paper is left out.
};

}  // namespace gridpress::render
