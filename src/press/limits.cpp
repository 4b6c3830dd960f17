#include "press/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/strings.h"
#include "book/printer.h"
#include "press/lengths.h"

namespace gridpress::press {
namespace {

const book::Trim* find_trim(const book::Paper& paper, const book::Printer& printer) {
  // Trims are published in hundredths of an inch, and A4 must pass for 8.27 × 11.69.
  constexpr double kSlack = 0.005 * draw::kInch;
  const auto holds = [](Range<double> range, double length) {
    return range.low - kSlack <= length && length <= range.high + kSlack;
  };
  const auto found = std::ranges::find_if(printer.trims, [&](const book::Trim& trim) {
    return holds(trim.width, paper.width) && holds(trim.height, paper.height);
  });
  return found == printer.trims.end() ? nullptr : &*found;
}

std::string nearest_trims(const book::Paper& paper, std::vector<book::Trim> trims) {
  constexpr std::size_t kNamed = 3;
  std::ranges::stable_sort(trims, {}, [&](const book::Trim& trim) {
    return std::hypot(trim.width.low - paper.width, trim.height.low - paper.height);
  });
  std::vector<std::string> names;
  std::string ranges;
  for (const book::Trim& trim : trims) {
    const std::string name = trim_name(trim.width.low, trim.height.low);
    if (trim.is_custom())
      ranges += fmt::format("any size from {} to {}", name, trim_name(trim.width.high, trim.height.high));
    if (!trim.is_custom() && names.size() < kNamed) names.push_back(name);
  }
  if (names.empty()) return "it takes " + ranges;
  return "the nearest are " + listed(names, "and") + (ranges.empty() ? "" : "; it also takes " + ranges);
}

}  // namespace

void check_trim(const book::Paper& paper, const book::Printer& printer, Diagnostics& diagnostics) {
  if (!printer.on_demand || printer.trims.empty() || find_trim(paper, printer) != nullptr) return;
  diagnostics.error({.key = "paper"},
                    fmt::format("{} makes no {} of {}", printer.name,
                                printer.binding.empty() ? "book" : printer.binding, paper.name),
                    nearest_trims(paper, printer.trims));
}

Range<int> page_limits(const book::Design& design) {
  const book::Printer& printer = *design.printer;
  if (!printer.on_demand) return {0, book::kAnyNumberOfPages};
  const book::Trim* trim = find_trim(design.paper, printer);
  return {printer.pages.low,
          std::min(printer.pages.high, trim != nullptr ? trim->most_pages : book::kAnyNumberOfPages)};
}

void check_page_count(int pages, const book::Design& design, PuzzleCounts puzzles, Diagnostics& diagnostics) {
  const book::Printer& printer = *design.printer;
  const Range<int> limits = page_limits(design);
  const std::string length = fmt::format("the book has {}, and {}", counted(pages, "page"), printer.name);
  if (pages < limits.low) {
    diagnostics.error(
        {.key = "count"}, fmt::format("{} needs at least {}", length, limits.low),
        fmt::format("{} in all would be enough (it has {}); or put fewer on a page with `layout`",
                    counted(puzzles.within_limits, "puzzle"), puzzles.actual));
  } else if (pages > limits.high) {
    diagnostics.error(
        {.key = "count"}, fmt::format("{} binds at most {} of this size and stock", length, limits.high),
        fmt::format(
            "{} in all would fit (it has {}); or put more on a page with `layout` and `solutions_layout`",
            counted(puzzles.within_limits, "puzzle"), puzzles.actual));
  } else if (pages % printer.page_multiple != 0) {
    diagnostics.error({.key = "back"},
                      fmt::format("{} needs a multiple of {}", length, printer.page_multiple),
                      "add a page under `back`");
  }
}

}  // namespace gridpress::press
