#pragma once

#include <array>
#include <cstdint>

#include "base/names.h"
#include "base/range.h"

namespace gridpress::app {

enum class Subject : std::uint8_t { Puzzles, Pages, Listing };
constexpr auto names_of(Subject) { return std::array{"puzzles", "pages", "listing"}; }

enum class PictureFormat : std::uint8_t { Png, Svg };
constexpr auto names_of(PictureFormat) { return std::array{"png", "svg"}; }

inline constexpr Range<int> kResolutions{10, 2400};

/// A listing is always made of opaque PNGs of one size.
struct ExportOptions {
  Subject subject = Subject::Puzzles;
  PictureFormat format = PictureFormat::Png;
  int dpi = 300;
  bool transparent = false;
};

}  // namespace gridpress::app
