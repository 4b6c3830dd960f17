#include "cli/page_reading.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>
#include <stdexcept>

namespace gridpress::testing {

bool holds_middle(const PdfBox& box, const PdfBox& other) {
  return box.left < other.middle_x() && other.middle_x() < box.right && box.top < other.middle_y() &&
         other.middle_y() < box.bottom;
}

std::vector<PdfBox> frames_on(const GreyPage& page) {
  const double step = 72 / page.dpi;
  const auto dark_run = [&](double x, double y, int across, int down) {
    double length = 0;
    while (page.at(x + length * across, y + length * down) < 128) length += step;
    return length;
  };
  std::vector<PdfBox> frames;
  for (double y = step / 2; y < page.height * step; y += step) {
    for (double x = step / 2; x < page.width * step; x += step) {
      const double side = dark_run(x, y, 1, 0);
      const PdfBox frame{x, y, x + side, y + side};
      const auto overlaps = [&](const PdfBox& found) { return holds_middle(found, frame); };
      if (side > 50 && std::abs(dark_run(x, y, 0, 1) - side) < 2 && std::ranges::none_of(frames, overlaps)) {
        frames.push_back(frame);
      }
      x += side;
    }
  }
  return frames;
}

std::string cells_in(const Pdf& pdf, int page, const PdfBox& frame, int size) {
  std::string cells(static_cast<std::size_t>(size) * size, '.');
  for (const PdfWord& word : pdf.words(page)) {
    if (!holds_middle(frame, word.box)) continue;
    // Poppler reads close neighbours as one word.
    const auto row = static_cast<int>((word.box.middle_y() - frame.top) / frame.height() * size);
    const auto column = static_cast<int>((word.box.left - frame.left) / frame.width() * size);
    cells.replace(row * size + column, word.text.size(), word.text);
  }
  return cells;
}

std::string line_in(const Pdf& pdf, int page, const PdfBox& box) {
  std::map<double, std::string> words;
  for (const PdfWord& word : pdf.words(page)) {
    if (holds_middle(box, word.box)) words[word.box.left] = word.text;
  }
  std::string line;
  for (const auto& word : words) line += word.second + ' ';
  return line;
}

std::string caption_of(const Pdf& pdf, int page, const std::string& cells) {
  const auto size = static_cast<int>(std::lround(std::sqrt(cells.size())));
  for (const PdfBox& frame : frames_on(pdf.render(page, 100))) {
    if (cells_in(pdf, page, frame, size) != cells) continue;
    const std::string above = line_in(pdf, page, {frame.left, frame.top - 18, frame.right, frame.top});
    return above.empty() ? line_in(pdf, page, {frame.right, frame.top, frame.right + 80, frame.top + 18})
                         : above;
  }
  return "no such grid";
}

BuiltBook::BuiltBook(const std::string& flags, const std::string& config) {
  scratch.write("book.yaml", config);
  outcome = scratch.run("gridpress build book.yaml --seed 1 -o out.pdf " + flags);
  if (outcome.status != 0) throw std::runtime_error(outcome.err);
  std::istringstream list(scratch.read("out.puzzles.jsonl"));
  for (std::string line; std::getline(list, line);) records.push_back(nlohmann::json::parse(line));
}

}  // namespace gridpress::testing
