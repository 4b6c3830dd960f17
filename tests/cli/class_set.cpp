#include "cli/class_set.h"

#include <algorithm>
#include <map>
#include <stdexcept>

namespace gridpress::testing {
namespace {

/// The width of the dark run of pixels that starts at a point and goes right or left.
double line_length(const GreyPage& page, double x, double y, double step) {
  double length = 0;
  while (page.at(x + length * step, y) < 160) length += 0.25;
  return length;
}

}  // namespace

const PdfWord& word_on(const Pdf& pdf, int page, const std::string& text) {
  const auto found = std::ranges::find(pdf.words(page), text, &PdfWord::text);
  if (found == pdf.words(page).end())
    throw std::runtime_error(text + " is not on page " + std::to_string(page));
  return *found;
}

std::string text_within(const Pdf& pdf, int page, const PdfBox& area) {
  std::map<std::pair<int, double>, std::string> found;
  for (const PdfWord& word : pdf.words(page)) {
    const double x = word.box.middle_x();
    const double y = word.box.middle_y();
    if (x < area.left || x > area.right || y < area.top || y > area.bottom) continue;
    const auto same_row =
        std::ranges::find_if(found, [&](const auto& other) { return std::abs(other.first.first - y) < 4; });
    found[{same_row == found.end() ? static_cast<int>(y) : same_row->first.first, x}] = word.text;
  }
  std::string digits;
  for (const auto& [place, text] : found) digits += text;
  return digits;
}

std::string grid_at_id(const Pdf& pdf, const GreyPage& picture, int page, const std::string& id,
                       bool is_key) {
  const PdfBox label = word_on(pdf, page, id).box;
  const double down = is_key ? 0.25 : -0.25;
  const double x = label.middle_x();
  double y = is_key ? label.bottom - 1 : label.top;
  while (line_length(picture, x, y, 1) + line_length(picture, x, y, -1) < 50) y += down;
  const double left = x - line_length(picture, x, y, -1);
  const double side = x + line_length(picture, x, y, 1) - left;
  return text_within(pdf, page, {left, is_key ? y : y - side, left + side, is_key ? y + side : y});
}

}  // namespace gridpress::testing
