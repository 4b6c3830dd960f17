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

constexpr int kMostPuzzles = 100'000;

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

int puzzles_in(const book::Book& book) {
  int count = 0;
  for (const book::Section& section : book.sections) count += std::ssize(section.entries);
  return count;
}

/// The book with `total` puzzles, shared among its sections as they are now. Only its length is of use.
book::Book resized(book::Book book, int total) {
  const long long now = puzzles_in(book);
  long long passed = 0;
  int number = 0;
  for (book::Section& section : book.sections) {
    passed += std::ssize(section.entries);
    const long long share = std::max((passed * total + now - 1) / now - number, 1LL);
    section.entries.resize(share, book::Entry(section.entries.back()));
    for (book::Entry& entry : section.entries) entry.number = ++number;
  }
  return book;
}

/// The last count from `low` to `high` for which `holds`, which is true up to some count and false beyond.
int last_count(int low, int high, const std::function<bool(int)>& holds) {
  while (low < high) {
    const int middle = low + (high - low + 1) / 2;
    if (holds(middle)) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

std::string cure_for_too_few(const book::Book& book, int fewest, const PageCounter& count_pages) {
  const auto is_short = [&](int count) { return count_pages(resized(book, count)) < fewest; };
  int enough = puzzles_in(book);
  while (enough < kMostPuzzles && is_short(enough)) enough *= 2;
  return fmt::format("{} in all would be enough (it has {}); or put fewer on a page with `layout`",
                     counted(last_count(enough / 2, enough, is_short) + 1, "puzzle"), puzzles_in(book));
}

std::string cure_for_too_many(const book::Book& book, int most, const PageCounter& count_pages) {
  const int fitting =
      last_count(0, puzzles_in(book), [&](int count) { return count_pages(resized(book, count)) <= most; });
  return fmt::format(
      "{} in all would fit (it has {}); or put more on a page with `layout` and `solutions_layout`",
      counted(fitting, "puzzle"), puzzles_in(book));
}

}  // namespace

void check_trim(const book::Paper& paper, const book::Printer& printer, Diagnostics& diagnostics) {
  if (!printer.on_demand || printer.trims.empty() || find_trim(paper, printer) != nullptr) return;
  diagnostics.error({.key = "paper"},
                    fmt::format("{} makes no {} of {}", printer.name,
                                printer.binding.empty() ? "book" : printer.binding, paper.name),
                    nearest_trims(paper, printer.trims));
}

void check_page_count(int pages, const book::Book& book, const PageCounter& count_pages,
                      Diagnostics& diagnostics) {
  const book::Printer& printer = *book.design.printer;
  const book::Trim* trim = find_trim(book.design.paper, printer);
  const int most = std::min(printer.pages.high, trim != nullptr ? trim->most_pages : book::kAnyNumberOfPages);
  const std::string length = fmt::format("the book has {}, and {}", counted(pages, "page"), printer.name);
  if (pages < printer.pages.low) {
    diagnostics.error({.key = "count"}, fmt::format("{} needs at least {}", length, printer.pages.low),
                      cure_for_too_few(book, printer.pages.low, count_pages));
  } else if (pages > most) {
    diagnostics.error({.key = "count"},
                      fmt::format("{} binds at most {} of this size and stock", length, most),
                      cure_for_too_many(book, most, count_pages));
  } else if (pages % printer.page_multiple != 0) {
    diagnostics.error({.key = "back"},
                      fmt::format("{} needs a multiple of {}", length, printer.page_multiple),
                      "add a page under `back`");
  }
}

}  // namespace gridpress::press
