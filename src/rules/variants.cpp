#include "rules/variants.h"

#include <array>

#include "grid/line_moves.h"
#include "rules/calcudoku/calcudoku.h"
#include "rules/killer/killer.h"
#include "rules/neighbours/neighbours.h"
#include "rules/odd_even/odd_even.h"
#include "rules/rising/rising.h"

namespace gridpress::rules {

std::span<const Variant* const> rows() {
  static const Variant x{.name = "x",
                         .aliases = {"diagonal"},
                         .sizes = {6, 8, 9, 12, 16},
                         .extra_houses = {HouseKind::Diagonal},
                         .levels = {.search_digs_deep = true},
                         .move_lines = move_keeping_diagonals};
  static const Variant windoku{
      .name = "windoku",
      .aliases = {"hyper"},
      .sizes = {9},
      .extra_houses = {HouseKind::Window},
      .move_lines = move_keeping_windows,
  };
  static const Variant jigsaw{
      .name = "jigsaw",
      .aliases = {"irregular"},
      .sizes = {5, 6, 7, 8, 9},
      .blocks = Blocks::Regions,
      .levels = {.search_digs_deep = true},
  };
  static const Variant samurai{.name = "samurai",
                               .sizes = {9},
                               .grids = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}},
                               .move_lines = move_keeping_overlaps};
  static const Variant anti_knight{
      .name = "anti-knight",
      .sizes = {6, 9},
      .peer_steps = {{1, 2}},
      .levels = {.givens = {{{3, 8}, {4, 9}}, {{1, 4}, {1, 3}}, {{1, 5}, {1, 4}}},
                 .caps = {{6, {4, "knights leave so small a grid too little freedom for harder techniques"}}},
                 .search_digs_deep = true}};
  static const std::array all{&classic_variant(),
                              &x,
                              &windoku,
                              &jigsaw,
                              &killer::variant(),
                              &samurai,
                              &calcudoku::variant(),
                              &rising::futoshiki(),
                              &rising::greater_than(),
                              &odd_even::variant(),
                              &neighbours::consecutive(),
                              &neighbours::kropki(),
                              &rising::thermo(),
                              &anti_knight};
  return all;
}

}  // namespace gridpress::rules
