#include "grid/line_moves.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

namespace gridpress {
namespace {

/// Where each line goes.
using Order = std::vector<int>;

Order unmoved(int count) {
  Order order(count);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

Order any_order(int count, Rng& rng) {
  Order order = unmoved(count);
  rng.shuffle(order);
  return order;
}

/// Sends bands of `width` lines where `bands` says, and shuffles the lines within each.
Order banded_order(const Order& bands, int width, Rng& rng) {
  Order order;
  for (const int band : bands) {
    for (const int line : any_order(width, rng)) order.push_back(band * width + line);
  }
  return order;
}

/// Lines that face each other across the middle still do so afterwards.
Order mirrored_order(int count, Rng& rng) {
  Order order = unmoved(count);
  const Order pairs = any_order(count / 2, rng);
  for (int line = 0; line < count / 2; ++line) {
    order[line] = rng.below(2) == 0 ? pairs[line] : count - 1 - pairs[line];
    order[count - 1 - line] = count - 1 - order[line];
  }
  return order;
}

bool keeps_bands(const Order& order, int width) {
  for (std::size_t line = 1; line < order.size(); ++line) {
    if (line % width != 0 && order[line] / width != order[line - 1] / width) return false;
  }
  return true;
}

/// Diagonals survive when rows and columns move alike and in mirrored pairs. The one order must
/// then suit the bands and the stacks, which differ in width unless the boxes are square.
Order diagonal_order(int size, BoxShape box, Rng& rng) {
  const int width = std::max(box.rows, box.columns);
  const int bands = size / width;
  Order order;
  do {
    order = banded_order(mirrored_order(bands, rng), width, rng);
    for (int line = 0; line < size / 2; ++line) order[size - 1 - line] = size - 1 - order[line];
    if (bands % 2 == 1) {
      const int first = bands / 2 * width;
      const Order middle = mirrored_order(width, rng);
      for (int line = 0; line < width; ++line) order[first + line] = first + middle[line];
    }
  } while (!keeps_bands(order, std::min(box.rows, box.columns)));
  return order;
}

/// The two items that lie `margin` from either end may change places; the rest stay.
Order ends_swapped(int count, int margin, Rng& rng) {
  Order order = unmoved(count);
  for (const int first : {margin, count - margin - 2}) {
    if (rng.below(2) == 0) std::swap(order[first], order[first + 1]);
  }
  return order;
}

/// Draws the rows' order and then the columns'. `order_for` is given the width of their bands.
template <class OrderFor>
LineMoves each_way(const Kind& kind, OrderFor order_for) {
  const BoxShape box = box_shape(kind);
  return {.rows = order_for(box.rows), .columns = order_for(box.columns)};
}

}  // namespace

LineMoves move_within_bands(const Kind& kind, Rng& rng) {
  return each_way(kind,
                  [&](int width) { return banded_order(any_order(kind.size / width, rng), width, rng); });
}

LineMoves move_keeping_diagonals(const Kind& kind, Rng& rng) {
  const Order order = diagonal_order(kind.size, box_shape(kind), rng);
  return {order, order};
}

LineMoves move_keeping_windows(const Kind& kind, Rng& rng) {
  // Only the second and third line from an edge share both box and window.
  return each_way(kind, [&](int) { return ends_swapped(kind.size, 1, rng); });
}

LineMoves move_keeping_overlaps(const Kind& kind, Rng& rng) {
  // The middle bands hold the overlaps in place.
  const int span = kind.variant->grids.back().row + kind.size;
  return each_way(kind,
                  [&](int width) { return banded_order(ends_swapped(span / width, 0, rng), width, rng); });
}

LineMoves random_line_moves(const Kind& kind, Rng& rng) {
  const Variant& variant = *kind.variant;
  const auto allows_it = [](const Rule* rule) { return rule->traits().allows_moving_lines; };
  const Order still = unmoved(variant.grids.back().row + kind.size);
  LineMoves moves = variant.move_lines != nullptr && std::ranges::all_of(variant.rules, allows_it)
                        ? variant.move_lines(kind, rng)
                        : LineMoves{still, still};
  if (rng.below(2) == 0) std::ranges::reverse(moves.rows);
  if (rng.below(2) == 0) std::ranges::reverse(moves.columns);
  const BoxShape box = box_shape(kind);
  moves.transposed = (box.rows == box.columns || variant.blocks != Blocks::Boxes) && rng.below(2) == 0;
  return moves;
}

}  // namespace gridpress
