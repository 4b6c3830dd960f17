#include "book/printer.h"

#include <algorithm>

namespace gridpress::book {

Margins Printer::least_margins(int page_count) const {
  double inner = margin;
  for (const Gutter& gutter : gutters) {
    inner = std::max(margin, gutter.margin);
    if (page_count <= gutter.pages) break;
  }
  return {.top = margin, .outer = margin, .bottom = margin, .inner = inner};
}

draw::Insets Printer::page_bleed(bool spine_on_left) const {
  draw::Insets insets = draw::Insets::all(bleed);
  if (!bleed_at_spine) (spine_on_left ? insets.left : insets.right) = 0;
  return insets;
}

int Printer::padded(int filled) const {
  const int needed = filled + (last_page_blank ? 1 : 0);
  return (needed + page_multiple - 1) / page_multiple * page_multiple;
}

draw::Color Printer::printable(draw::Color color) const {
  if (color == draw::kWhite) return color;
  while (color.ink() < lightest_grey && color != draw::kBlack) {
    const auto darker = [](std::uint8_t part) { return static_cast<std::uint8_t>(std::max(part - 1, 0)); };
    color = {darker(color.red), darker(color.green), darker(color.blue)};
  }
  return color;
}

double Printer::spine_width(int page_count) const {
  return cover.spine.value_or(page_count * cover.spine_per_page + cover.spine_extra);
}

}  // namespace gridpress::book
