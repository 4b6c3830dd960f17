#include "press/booklet.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace gridpress::press {
namespace {

constexpr std::size_t kPagesOnASheet = 4;

/// Halving rounds down, so two A5 pages are a millimetre short of A4.
std::string sheet_name(const draw::Page& side) {
  const double longer = std::max(side.width, side.height) / draw::kMillimetre;
  const double shorter = std::min(side.width, side.height) / draw::kMillimetre;
  for (const auto& [name, length, breadth] : {std::tuple{"A3", 420, 297},
                                              {"A4", 297, 210},
                                              {"A5", 210, 148},
                                              {"Letter", 279, 216},
                                              {"Tabloid", 432, 279}}) {
    if (std::abs(longer - length) < 2 && std::abs(shorter - breadth) < 2) return name;
  }
  return fmt::format("{:.0f} × {:.0f} mm", longer, shorter);
}

std::size_t in_whole_sheets(std::size_t pages) {
  return (pages + kPagesOnASheet - 1) / kPagesOnASheet * kPagesOnASheet;
}

void add_sheets(std::vector<draw::Page>& sides, std::span<draw::Page> pages, text::Direction direction) {
  const double width = pages.front().width;
  const double height = pages.front().height;
  const std::size_t total = in_whole_sheets(pages.size());
  for (std::size_t side = 0; side < total / 2; ++side) {
    // The outermost sheet carries the last and first pages on its front, and their neighbours on its back.
    std::size_t left = total - 1 - side;
    std::size_t right = side;
    if ((side % 2 == 1) != (direction == text::Direction::RightToLeft)) std::swap(left, right);

    draw::Page& sheet = sides.emplace_back(draw::Page{.width = 2 * width, .height = height});
    for (const auto& [index, x] : {std::pair{left, 0.0}, std::pair{right, width}}) {
      sheet.canvas.place(
          draw::make_group(index < pages.size() ? std::move(pages[index].canvas) : draw::Canvas()),
          draw::Transform::at({x, 0}), draw::Rect{x, 0, width, height});
    }
  }
}

}  // namespace

draw::Document impose_booklet(draw::Document book) {
  std::vector<draw::Page> pages = std::exchange(book.pages, {});
  if (pages.empty()) return book;
  if (book.copies.empty()) book.copies = {{static_cast<int>(pages.size()), book.direction}};
  std::span rest(pages);
  for (const draw::Copy& copy : book.copies) {
    add_sheets(book.pages, rest.first(copy.pages), copy.direction);
    rest = rest.subspan(copy.pages);
  }
  book.bookmarks.clear();
  book.flavour.navigation = false;
  book.duplex =
      book.pages.front().width > book.pages.front().height ? draw::Duplex::ShortEdge : draw::Duplex::LongEdge;
  return book;
}

std::size_t side_with(const draw::Document& booklet, std::size_t page) {
  std::size_t sides = 0;
  auto copy = booklet.copies.begin();
  for (; std::cmp_greater_equal(page, copy->pages); page -= copy++->pages)
    sides += in_whole_sheets(copy->pages) / 2;
  return sides + std::min(page, in_whole_sheets(copy->pages) - 1 - page);
}

std::string booklet_advice(const draw::Document& booklet) {
  const auto [thinnest, thickest] = std::ranges::minmax(booklet.copies, {}, &draw::Copy::pages);
  const std::size_t sheets = in_whole_sheets(thickest.pages) / kPagesOnASheet;
  const std::size_t fewest = in_whole_sheets(thinnest.pages) / kPagesOnASheet;
  std::string folding = sheets == 1
                            ? "fold the sheet in half"
                            : fmt::format("fold the {} sheets as one stack and staple the fold", sheets);
  if (booklet.copies.size() > 1) {
    folding = fmt::format(
        "these are {} booklets, so fold {}", booklet.copies.size(),
        sheets == 1 ? "each sheet in half"
        : fewest == sheets
            ? fmt::format("every {} sheets as a stack and staple the fold", sheets)
            : fmt::format("each pupil's {} to {} sheets as a stack and staple the fold", fewest, sheets));
  }
  return fmt::format(
      "print on both sides, flipping on the {} edge, at actual size on {} paper or fitted to yours; {}",
      booklet.duplex == draw::Duplex::ShortEdge ? "short" : "long", sheet_name(booklet.pages.at(0)), folding);
}

}  // namespace gridpress::press
