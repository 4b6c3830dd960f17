#include "press/booklet.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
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

}  // namespace

draw::Document impose_booklet(draw::Document book) {
  std::vector<draw::Page> pages = std::exchange(book.pages, {});
  if (pages.empty()) return book;
  const double width = pages.front().width;
  const double height = pages.front().height;
  pages.resize((pages.size() + kPagesOnASheet - 1) / kPagesOnASheet * kPagesOnASheet);

  for (std::size_t side = 0; side < pages.size() / 2; ++side) {
    // The outermost sheet carries the last and first pages on its front, and their neighbours on its back.
    std::size_t left = pages.size() - 1 - side;
    std::size_t right = side;
    if ((side % 2 == 1) != (book.direction == text::Direction::RightToLeft)) std::swap(left, right);

    draw::Page& sheet = book.pages.emplace_back(draw::Page{.width = 2 * width, .height = height});
    for (const auto& [index, x] : {std::pair{left, 0.0}, std::pair{right, width}}) {
      sheet.canvas.place(draw::make_group(std::move(pages[index].canvas)), draw::Transform::at({x, 0}),
                         draw::Rect{x, 0, width, height});
    }
  }
  book.bookmarks.clear();
  book.flavour.navigation = false;
  book.duplex = 2 * width > height ? draw::Duplex::ShortEdge : draw::Duplex::LongEdge;
  return book;
}

std::size_t side_with(const draw::Document& booklet, std::size_t page) {
  return std::min(page, 2 * booklet.pages.size() - 1 - page);
}

std::string booklet_advice(const draw::Document& booklet) {
  const auto sheets = std::ssize(booklet.pages) / 2;
  return fmt::format(
      "print on both sides, flipping on the {} edge, at actual size on {} paper or fitted to yours; {}",
      booklet.duplex == draw::Duplex::ShortEdge ? "short" : "long", sheet_name(booklet.pages.at(0)),
      sheets == 1 ? "fold the sheet in half"
                  : fmt::format("fold the {} sheets as one stack and staple the fold", sheets));
}

}  // namespace gridpress::press
