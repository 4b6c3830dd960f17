#pragma once

#include <optional>
#include <string>

#include "base/diagnostic.h"
#include "draw/color.h"
#include "draw/image.h"

namespace gridpress::book {

struct Cover {
  std::optional<draw::Color> color;  ///< Nothing means a colour that follows from the book's level.
  draw::ImagePtr image;              ///< Takes the place of the designed front.
  std::string blurb;                 ///< Paragraphs with `**bold**`; empty asks for one about the book.
  Place blurb_place;
  bool guides = false;  ///< Also write a proof that shows trim, folds and safe areas.
};

}  // namespace gridpress::book
