#pragma once

#include <array>
#include <initializer_list>
#include <optional>

#include "book/printer.h"
#include "draw/color.h"

namespace gridpress::layout {

/// The colours that a style likes.
struct CoverHues {
  std::optional<draw::Color> ground;   ///< Nothing means one for each level.
  std::array<draw::Color, 3> themed;   ///< The ground for each book::Theme.
  draw::Color light;                   ///< Type on a dark ground,
  draw::Color dark;                    ///< and on a light one.
  std::array<draw::Color, 2> accents;  ///< The first that stands out from the ground is taken.
};

/// What becomes of them on one ground.
struct CoverPalette {
  CoverPalette(const CoverHues& hues, draw::Color chosen_ground, const book::Printer& printer);

  draw::Color ground;
  draw::Color text;
  draw::Color pattern;  ///< A shade off the ground.
  draw::Color deep;     ///< Shadows, and panels under white type.
  draw::Color accent;   ///< For large type and badges.
  draw::Color on_accent;
};

/// The ground of the volume that comes `step` after one with the ground `first`: about as light or as deep,
/// in another hue.
draw::Color series_ground(draw::Color first, int step);

/// The ratio of WCAG 2: from 1 for equal lightness to 21 for black and white.
double contrast(draw::Color one, draw::Color other);

inline constexpr double kContrastForText = 4.5;
inline constexpr double kContrastForDisplay = 3;

/// The first wish with that much contrast, or else black or white.
draw::Color legible_on(draw::Color ground, std::initializer_list<draw::Color> wishes,
                       double least = kContrastForText);

/// A mix that the printer takes: on a cover, only greys can be too pale.
draw::Color cover_mix(const book::Printer& printer, draw::Color from, draw::Color to, double share);

}  // namespace gridpress::layout
