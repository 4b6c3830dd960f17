#include "rules/killer/checked_cages.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "base/strings.h"
#include "grid/shapes.h"

namespace gridpress::killer {
namespace {

class CageCheck {
 public:
  CageCheck(const Geometry& board, const Place& place, Diagnostics& faults)
      : board_(board), place_(place), faults_(faults), owner_(board.cell_count()) {}

  std::vector<Cage> run(std::span<const StatedCage> stated) {
    std::vector<Cage> cages;
    int number = 0;
    for (const StatedCage& cage : stated) {
      const std::optional<std::vector<Cell>> cells = claim_cells(cage, ++number);
      if (!cells) continue;
      const std::string name = fmt::format("cage {} (at {})", number, board_.cell_name(cells->front()));
      check_sum(name, cage);
      if (auto fault = fault_unless_connected(board_, *cells, name, place_)) faults_.add(std::move(*fault));
      cages.push_back({&cage_rule(), static_cast<int>(cage.sum), *cells});
    }
    if (faults_.error_count() == 0 && std::ranges::count(owner_, 0) == 0) check_total(cages);
    return cages;
  }

 private:
  void fault(std::string cause, std::string cure) {
    faults_.error(place_, std::move(cause), std::move(cure));
  }

  /// Nothing, after one fault, if the cage has no cells or one that is not its to take.
  std::optional<std::vector<Cell>> claim_cells(const StatedCage& cage, int number) {
    std::vector<Cell> cells;
    for (const std::int64_t cell : cage.cells) {
      if (cell < 0 || cell >= board_.cell_count()) {
        fault(fmt::format("cage {} has cell {}, which is outside the grid", number, cell),
              fmt::format("count cells from 0 to {} in row order", board_.cell_count() - 1));
        return std::nullopt;
      }
      const std::string name = fmt::format("cell {} ({})", cell, board_.cell_name(static_cast<Cell>(cell)));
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
    const int size = board_.size();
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
    for (const Cage& cage : cages) total += cage.value;
    const int expected = board_.cell_count() * (board_.size() + 1) / 2;
    if (total == expected) return;
    fault(fmt::format("the cage sums add up to {}, but the digits of a full grid add up to {}", total,
                      expected),
          "look for a mistyped sum");
  }

  const Geometry& board_;
  const Place& place_;
  Diagnostics& faults_;
  std::vector<int> owner_;  ///< The number of each cell's cage, or 0.
};

}  // namespace

std::vector<Cage> checked_cages(const Geometry& board, std::span<const StatedCage> stated, const Place& place,
                                Diagnostics& faults) {
  return CageCheck(board, place, faults).run(stated);
}

}  // namespace gridpress::killer
