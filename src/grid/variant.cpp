#include "grid/variant.h"

#include <algorithm>
#include <tuple>

#include "grid/line_moves.h"

namespace gridpress {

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
