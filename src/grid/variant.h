#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "base/names.h"
#include "base/range.h"
#include "base/rng.h"
#include "grid/cells.h"
#include "grid/rule.h"

namespace gridpress {

struct Kind;

/// What tiles a board, besides its rows and columns. Each puzzle has regions of its own.
enum class Blocks : std::uint8_t { Boxes, Regions, None };

/// Where each row and each column of a board goes, and whether the two then change roles.
struct LineMoves {
  std::vector<int> rows;
  std::vector<int> columns;
  bool transposed = false;
};

/// A part of a board's cells.
struct Share {
  int parts = 0;
  int whole = 1;

  int of(int cells) const { return cells * parts / whole; }
};

/// Where a variant's levels differ from those of classic sudoku.
struct LevelTable {
  /// A size that has only its first few levels.
  struct Cap {
    int level_count = 0;
    std::string reason;
  };

  /// The cells that are given at each level from the gentlest; any further levels have as few as possible.
  /// Empty for the usual counts (generate/target.cpp).
  std::vector<Range<Share>> givens;
  /// The fewest marks that digging leaves at each level from the gentlest, as a share of the cells.
  std::vector<Share> marks;
  std::map<int, Cap> caps;  ///< By size.
  /// Whether digging by search goes so deep that puzzles nearly always come out too hard.
  bool search_digs_deep = false;
  /// Whether minutes shrink with the area below 9×9. Few givens make a board look slow, however small it is.
  bool is_timed_by_area = false;
};

/// A row of the table in rules/variants.cpp. Code goes by these facts, and never by the name.
struct Variant {
  std::string name;
  std::vector<std::string> aliases;  ///< Other names that users may give.
  std::vector<int> sizes;            ///< In rising order.
  Blocks blocks = Blocks::Boxes;
  std::vector<Position> grids{{0, 0}};  ///< The first cell of each square grid on the board, in row order.
  std::vector<HouseKind> extra_houses;  ///< Diagonals or windows.
  /// Cells this many rows and columns apart, or the reverse, differ. Needs a text such as `rules.apart_1_2`.
  std::vector<Position> peer_steps;
  std::vector<const Rule*> rules;
  bool has_spaced_cells = false;  ///< Its cells are drawn apart, with the marks in the gaps.
  LevelTable levels;
  /// Draws orders of rows and columns that take the houses and peers onto each other. Null if there are none.
  LineMoves (*move_lines)(const Kind& kind, Rng& rng) = nullptr;
  std::map<int, int> fewest_clues;    ///< By size, where that has been proved.
  std::vector<const Variant*> parts;  ///< The two rows that it combines, if it does.

  bool has_only_houses() const { return rules.empty() && peer_steps.empty(); }
  /// Whether all puzzles of a size share one board, so that their cells say it all.
  bool has_fixed_board() const { return blocks != Blocks::Regions && rules.empty(); }
  bool has_labels() const;
};

/// The variant of a puzzle that names none.
const Variant& classic_variant();

enum class Boxes : std::uint8_t { Wide, Tall };
constexpr auto names_of(Boxes) { return std::array{"wide", "tall"}; }

/// What sort of puzzle is meant, before any regions or constraints are drawn for it.
struct Kind {
  int size = 9;
  Boxes boxes = Boxes::Wide;
  const Variant* variant = &classic_variant();  ///< Lasts as long as the program.

  bool is_classic() const { return variant == &classic_variant(); }

  bool operator==(const Kind&) const = default;
  /// For keys only: the order of variants means nothing.
  std::strong_ordering operator<=>(const Kind& other) const;
};

struct BoxShape {
  int rows = 3;
  int columns = 3;
};

/// The squarest boxes that tile the size: 2 rows by 3 columns for a wide 6×6.
BoxShape box_shape(const Kind& kind);

}  // namespace gridpress
