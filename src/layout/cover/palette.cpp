#include "layout/cover/palette.h"

#include <algorithm>
#include <cmath>

namespace gridpress::layout {
namespace {

double relative_luminance(draw::Color color) {
  const auto linear = [](int part) {
    const double share = part / 255.0;
    return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(color.red) + 0.7152 * linear(color.green) + 0.0722 * linear(color.blue);
}

using SeriesGrounds = std::array<draw::Color, 12>;

// Neighbours lie far apart in hue.
constexpr SeriesGrounds kDeepGrounds{{{22, 52, 104},
                                      {176, 40, 44},
                                      {20, 116, 76},
                                      {96, 48, 144},
                                      {184, 80, 16},
                                      {10, 108, 130},
                                      {168, 36, 108},
                                      {84, 104, 28},
                                      {30, 92, 190},
                                      {92, 22, 38},
                                      {40, 44, 52},
                                      {108, 68, 40}}};
constexpr SeriesGrounds kBrightGrounds{{{255, 208, 40},
                                        {92, 200, 246},
                                        {255, 140, 128},
                                        {132, 216, 112},
                                        {196, 164, 250},
                                        {255, 164, 60},
                                        {88, 220, 200},
                                        {252, 160, 208},
                                        {204, 226, 72},
                                        {144, 172, 255},
                                        {222, 190, 146},
                                        {200, 208, 216}}};

}  // namespace

draw::Color series_ground(draw::Color first, int step) {
  const bool is_deep = contrast(first, draw::kWhite) > kContrastForDisplay;
  SeriesGrounds grounds = is_deep ? kDeepGrounds : kBrightGrounds;
  if (first.ink() < 0.1) {
    for (draw::Color& ground : grounds) ground = ground.mixed(draw::kWhite, 0.45);
  }
  // The first volume's colour takes the place of the one that is most like it.
  const auto likest = std::ranges::min_element(grounds, {}, [&](draw::Color ground) {
    return std::hypot(ground.red - first.red, ground.green - first.green, ground.blue - first.blue);
  });
  *likest = first;
  return grounds.at((likest - grounds.begin() + step) % grounds.size());
}

CoverPalette::CoverPalette(const CoverHues& hues, draw::Color chosen_ground, const book::Printer& printer)
    : ground(cover_mix(printer, chosen_ground, chosen_ground, 0)),
      text(legible_on(ground, {hues.light, hues.dark})) {
  const bool is_dark = text.ink() < ground.ink();
  pattern = cover_mix(printer, ground, is_dark ? draw::kWhite : hues.dark, 0.08);
  deep = is_dark ? ground.mixed(draw::kBlack, 0.42) : hues.dark;
  // The pattern is nearer to the type's colours than the ground is.
  accent = legible_on(pattern, {hues.accents[0], hues.accents[1], text}, kContrastForDisplay);
  if (contrast(accent, ground) < kContrastForDisplay) accent = text;
  on_accent = legible_on(accent, {draw::kWhite, hues.dark});
}

double contrast(draw::Color one, draw::Color other) {
  const double ratio = (relative_luminance(one) + 0.05) / (relative_luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

draw::Color legible_on(draw::Color ground, std::initializer_list<draw::Color> wishes, double least) {
  for (const draw::Color wish : wishes) {
    if (contrast(wish, ground) >= least) return wish;
  }
  return contrast(draw::kWhite, ground) >= kContrastForText ? draw::kWhite : draw::kBlack;
}

draw::Color cover_mix(const book::Printer& printer, draw::Color from, draw::Color to, double share) {
  const draw::Color color = from.mixed(to, share);
  return color.is_grey() ? printer.printable(color) : color;
}

}  // namespace gridpress::layout
