#include "grid/variant.h"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "grid/line_moves.h"

namespace gridpress {
namespace {

template <class T>
void add_missing(std::vector<T>& to, const std::vector<T>& more) {
  for (const T& item : more) {
    if (std::ranges::count(to, item) == 0) to.push_back(item);
  }
}

}  // namespace

const Variant& classic_variant() {
  // The least numbers of clues were proved by exhaustive searches.
  static const Variant row{.name = "classic",
                           .sizes = {4, 6, 8, 9, 10, 12, 16, 25},
                           .move_lines = move_within_bands,
                           .fewest_clues = {{4, 4}, {6, 8}, {8, 14}, {9, 17}}};
  return row;
}

bool Variant::has_labels() const {
  return std::ranges::any_of(rules, [](const Rule* rule) { return rule->traits().has_labels; });
}

std::optional<Variant> combined(const Variant& a, const Variant& b) {
  const auto has_own_board = [](const Variant& variant) {
    return variant.blocks != Blocks::Boxes || variant.grids.size() > 1;
  };
  const Variant& board = has_own_board(a) ? a : b;
  // Rules do more to the levels than houses do.
  const Variant& leader = a.rules.empty() ? b : a;
  Variant both{
      .name = a.name + '+' + b.name, .blocks = board.blocks, .grids = board.grids, .levels = leader.levels};
  std::ranges::set_intersection(a.sizes, b.sizes, std::back_inserter(both.sizes));
  for (const Variant* part : {&a, &b}) {
    add_missing(both.extra_houses, part->extra_houses);
    add_missing(both.peer_steps, part->peer_steps);
    add_missing(both.rules, part->rules);
  }
  const bool needs_one_grid = !both.extra_houses.empty() || !both.rules.empty();
  if (both.sizes.empty() || (has_own_board(a) && has_own_board(b)) ||
      (both.grids.size() > 1 && needs_one_grid)) {
    return std::nullopt;
  }
  return both;
}

std::strong_ordering Kind::operator<=>(const Kind& other) const {
  const std::strong_ordering order = std::tie(size, boxes) <=> std::tie(other.size, other.boxes);
  return order != 0 ? order : std::compare_three_way()(variant, other.variant);
}

BoxShape box_shape(const Kind& kind) {
  int shorter = 1;
  for (int side = 2; side * side <= kind.size; ++side) {
    if (kind.size % side == 0) shorter = side;
  }
  const int longer = kind.size / shorter;
  return kind.boxes == Boxes::Wide ? BoxShape{shorter, longer} : BoxShape{longer, shorter};
}

}  // namespace gridpress
