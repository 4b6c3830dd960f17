#include "grid/checked_geometry.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "base/strings.h"
#include "grid/shapes.h"
#include "grid/variants.h"

namespace gridpress {
namespace {

/// Gathers the faults of one record.
class RecordCheck {
 public:
  RecordCheck(const StatedGeometry& stated, const Place& place) : stated_(stated), place_(place) {}

  GeometryPtr geometry() {
    check_size();
    check_presence("regions", Variant::Jigsaw, !stated_.regions.empty());
    check_presence("cages", Variant::Killer, !stated_.cages.empty());
    faults_.throw_if_errors(Failure::BadInput);
    board_ = plain_geometry(stated_.kind);
    Outline outline{stated_.kind, regions(), cages()};
    faults_.throw_if_errors(Failure::BadInput);
    return geometry_of(std::move(outline));
  }

 private:
  void fault(std::string cause, std::string cure) {
    faults_.error(place_, std::move(cause), std::move(cure));
  }

  void check_size() {
    const std::vector<int> sizes = sizes_of(stated_.kind.variant);
    if (std::ranges::count(sizes, stated_.kind.size) > 0) return;
    std::vector<std::string> words;
    for (const int size : sizes) words.push_back(std::to_string(size));
    fault(fmt::format("there is no {} sudoku of size {}", name_of(stated_.kind.variant), stated_.kind.size),
          "use size " + listed(words));
  }

  void check_presence(std::string_view field, Variant owner, bool is_present) {
    if (is_present == (stated_.kind.variant == owner)) return;
    if (is_present) {
      fault(fmt::format("the record has {}, but its variant is {}", field, name_of(stated_.kind.variant)),
            fmt::format("set the variant to {}, or remove \"{}\"", name_of(owner), field));
    } else {
      fault(fmt::format("the {} has no {}", name_of(owner), field),
            fmt::format("add \"{}\" to the record", field));
    }
  }

  std::vector<std::uint8_t> regions() {
    const std::string& text = stated_.regions;
    if (text.empty()) return {};
    if (!std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; })) {
      fault("\"regions\" holds a space or a character outside ASCII",
            "name the regions with letters or digits");
      return {};
    }
    if (std::ssize(text) != board_->cell_count()) {
      fault(fmt::format("\"regions\" has {} for {} cells", counted(std::ssize(text), "character"),
                        board_->cell_count()),
            "give one character a cell, in row order");
      return {};
    }
    std::map<char, std::vector<Cell>> cells_of;
    for (int cell = 0; cell < board_->cell_count(); ++cell) cells_of[text[cell]].push_back(cell);
    for (const auto& [name, cells] : cells_of) {
      if (std::ssize(cells) == board_->size()) {
        check_connected(fmt::format("region {}", name), cells);
      } else {
        fault(fmt::format("region {} has {}", name, counted(std::ssize(cells), "cell")),
              fmt::format("give every region {} cells", board_->size()));
      }
    }
    return {text.begin(), text.end()};
  }

  std::vector<Cage> cages() {
    std::vector<Cage> cages;
    owner_.assign(board_->cell_count(), 0);
    int number = 0;
    for (const StatedCage& cage : stated_.cages) {
      const std::optional<std::vector<Cell>> cells = claim_cells(cage, ++number);
      if (!cells) continue;
      const std::string name = fmt::format("cage {} (at {})", number, board_->cell_name(cells->front()));
      check_sum(name, cage);
      check_connected(name, *cells);
      cages.push_back({static_cast<int>(cage.sum), *cells});
    }
    if (faults_.error_count() == 0 && std::ranges::count(owner_, 0) == 0) check_total(cages);
    return cages;
  }

  /// Nothing, after one fault, if the cage has no cells or one that is not its to take.
  std::optional<std::vector<Cell>> claim_cells(const StatedCage& cage, int number) {
    std::vector<Cell> cells;
    for (const std::int64_t cell : cage.cells) {
      if (cell < 0 || cell >= board_->cell_count()) {
        fault(fmt::format("cage {} has cell {}, which is outside the grid", number, cell),
              fmt::format("count cells from 0 to {} in row order", board_->cell_count() - 1));
        return std::nullopt;
      }
      const std::string name = fmt::format("cell {} ({})", cell, board_->cell_name(static_cast<Cell>(cell)));
      if (const int owner = std::exchange(owner_[cell], number); owner != 0) {
        fault(owner == number ? fmt::format("cage {} lists {} twice", number, name)
                              : fmt::format("cages {} and {} overlap in {}", owner, number, name),
              "put each cell in one cage, once");
        return std::nullopt;
      }
      cells.push_back(static_cast<Cell>(cell));
    }
    if (!cells.empty()) return cells;
    fault(fmt::format("cage {} has no cells", number), "list its cells, or remove it");
    return std::nullopt;
  }

  void check_sum(const std::string& name, const StatedCage& cage) {
    const auto count = std::ssize(cage.cells);
    const int size = board_->size();
    const auto least = count * (count + 1) / 2;
    const auto most = count * (size + 1) - least;
    if (count > size) {
      fault(fmt::format("{} has {} cells, so a digit would repeat in it", name, count),
            fmt::format("give a cage at most {} cells", size));
    } else if (cage.sum < least || cage.sum > most) {
      fault(fmt::format("{} has the impossible sum {}", name, cage.sum),
            fmt::format("with {}, use a sum from {} to {}", counted(count, "cell"), least, most));
    }
  }

  void check_total(const std::vector<Cage>& cages) {
    int total = 0;
    for (const Cage& cage : cages) total += cage.sum;
    const int expected = board_->cell_count() * (board_->size() + 1) / 2;
    if (total == expected) return;
    fault(fmt::format("the cage sums add up to {}, but the digits of a full grid add up to {}", total,
                      expected),
          "look for a mistyped sum");
  }

  void check_connected(const std::string& name, std::vector<Cell> cells) {
    const std::span<const Cell> apart = split_off_unconnected(*board_, cells);
    if (apart.empty()) return;
    fault(fmt::format("{} is not connected: {} is cut off from {}", name,
                      board_->cell_name(std::ranges::min(apart)), board_->cell_name(cells.front())),
          "its cells must join side to side");
  }

  const StatedGeometry& stated_;
  const Place& place_;
  Diagnostics faults_;
  GeometryPtr board_;
  std::vector<int> owner_;  ///< The number of each cell's cage, or 0.
};

}  // namespace

GeometryPtr checked_geometry(const StatedGeometry& stated, const Place& place) {
  return RecordCheck(stated, place).geometry();
}

std::string region_letters(const Geometry& geometry) {
  std::string letters;
  for (const std::uint8_t region : outline_of(geometry).region_of) letters += static_cast<char>('A' + region);
  return letters;
}

}  // namespace gridpress
