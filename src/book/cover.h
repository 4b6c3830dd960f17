#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "base/diagnostic.h"
#include "draw/color.h"
#include "draw/image.h"

namespace gridpress::book {

enum class CoverStyle : std::uint8_t { Tilted, Bold, Classic, Minimal, Playful, Variety };
constexpr auto names_of(CoverStyle) {
  return std::array{"tilted", "bold", "classic", "minimal", "playful", "variety"};
}

/// A picture that is cropped to fill a part of the cover.
struct CoverPicture {
  draw::ImagePtr image;  ///< Null for none.
  Place place;
};

struct Cover {
  CoverStyle style = CoverStyle::Tilted;
  std::optional<draw::Color> color;  ///< Of the ground. Nothing means the style's own.
  int series_step = 0;               ///< How many volumes after the one in that colour it comes.
  CoverPicture art;                  ///< Lies under the front's words.
  CoverPicture front;                ///< These three take the place of all that is designed there.
  CoverPicture back;
  CoverPicture wrap;
  std::string blurb;  ///< Paragraphs with `**bold**`; empty asks for one about the book.
  Place blurb_place;
  bool guides = false;  ///< Also write a proof that shows trim, folds and safe areas.

  /// The roles that the book's `fonts` names, in which the style's own type gives way.
  bool has_own_headings = false;
  bool has_own_text = false;
  bool has_own_digits = false;
};

}  // namespace gridpress::book
