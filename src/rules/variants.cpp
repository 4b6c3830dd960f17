#include "rules/variants.h"

#include <algorithm>
#include <array>

#include "grid/line_moves.h"
#include "rules/killer/killer.h"

namespace gridpress::rules {

std::span<const Variant* const> variants() {
  static const Variant x{.name = "x",
                         .sizes = {6, 8, 9, 12, 16},
                         .extra_houses = {HouseKind::Diagonal},
                         .levels = {.search_digs_deep = true},
                         .move_lines = move_keeping_diagonals};
  static const Variant windoku{
      .name = "windoku",
      .sizes = {9},
      .extra_houses = {HouseKind::Window},
      .move_lines = move_keeping_windows,
  };
  static const Variant jigsaw{
      .name = "jigsaw",
      .sizes = {5, 6, 7, 8, 9},
      .blocks = Blocks::Regions,
      .levels = {.search_digs_deep = true},
  };
  static const Variant samurai{.name = "samurai",
                               .sizes = {9},
                               .grids = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}},
                               .move_lines = move_keeping_overlaps};
  static const std::array all{&classic_variant(), &x, &windoku, &jigsaw, &killer::variant(), &samurai};
  return all;
}

std::vector<std::string> variant_names() {
  std::vector<std::string> names;
  for (const Variant* variant : variants()) names.push_back(variant->name);
  return names;
}

const Variant* variant_named(std::string_view name) {
  const auto found = std::ranges::find(variants(), name, &Variant::name);
  return found == variants().end() ? nullptr : *found;
}

}  // namespace gridpress::rules
