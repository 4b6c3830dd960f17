#include "rules/calcudoku/fillings.h"

#include <array>
#include <functional>
#include <numeric>
#include <unordered_map>

namespace gridpress::calcudoku {
namespace {

/// All that a cage's fillings depend on.
struct Shape {
  Operation operation{};
  int target = 0;
  int size = kLargestSize;
  int cell_count = 0;
  std::uint32_t clashes = 0;  ///< The pairs of cells that must differ.

  static std::uint32_t pair_bit(int earlier, int later) { return 1U << (later * (later - 1) / 2 + earlier); }

  /// No target that can be reached has over 23 bits.
  std::uint64_t key() const {
    const auto reachable = static_cast<std::uint64_t>(std::clamp(target, -1, 1 << 23) + 1);
    return reachable << 32 | clashes << 9 | size << 5 | cell_count << 2 | static_cast<int>(operation);
  }
};

class FillingList {
 public:
  explicit FillingList(const Shape& shape) : shape_(shape) {}

  Fillings run() && {
    if (shape_.target > 0) fill(shape_.cell_count - 1, shape_.target, 0);
    return std::move(found_);
  }

 private:
  /// From the last cell down, which gives the fillings in rising order.
  void fill(int cell, int rest, Packed filling) {
    if (cell < 0) {
      if (target_of(shape_.operation, std::span(digits_).first(shape_.cell_count)) == shape_.target)
        found_.push_back(filling);
      return;
    }
    DigitSet free = DigitSet::up_to(shape_.size);
    for (int later = cell + 1; later < shape_.cell_count; ++later) {
      if ((shape_.clashes & Shape::pair_bit(cell, later)) != 0) free.erase(digits_[later]);
    }
    const bool adds = shape_.operation == Operation::Add;
    for (const Digit digit : free) {
      if (adds && (rest - digit < cell || rest - digit > cell * shape_.size)) continue;
      if (shape_.operation == Operation::Multiply && rest % digit != 0) continue;
      digits_[cell] = digit;
      fill(cell - 1, adds ? rest - digit : rest / digit, filling | packed(DigitSet::of(digit), cell));
    }
  }

  const Shape& shape_;
  std::array<Digit, kMostCells> digits_{};
  Fillings found_;
};

/// The same few shapes come up again and again, so each thread keeps some megabytes of them.
std::shared_ptr<const Fillings> remembered(const Shape& shape) {
  constexpr std::size_t kMostKept = 4'000'000;
  constexpr std::size_t kUpkeep = 16;
  thread_local std::unordered_map<std::uint64_t, std::shared_ptr<const Fillings>> kept;
  thread_local std::size_t count = 0;
  if (count > kMostKept) {
    kept.clear();
    count = 0;
  }
  std::shared_ptr<const Fillings>& fillings = kept[shape.key()];
  if (!fillings) {
    fillings = std::make_shared<Fillings>(FillingList(shape).run());
    count += fillings->size() + kUpkeep;
  }
  return fillings;
}

}  // namespace

std::shared_ptr<const Fillings> fillings_of(Operation operation, int target, std::span<const Cell> cells,
                                            int size) {
  Shape shape{operation, target, size, static_cast<int>(cells.size())};
  std::array<Position, kMostCells> places;
  for (int later = 0; later < shape.cell_count; ++later) {
    places[later] = {cells[later] / size, cells[later] % size};
    for (int earlier = 0; earlier < later; ++earlier) {
      if (places[earlier].row == places[later].row || places[earlier].column == places[later].column)
        shape.clashes |= Shape::pair_bit(earlier, later);
    }
  }
  return remembered(shape);
}

std::shared_ptr<const Fillings> fillings_anywhere(Operation operation, int target, std::size_t cell_count) {
  return remembered({.operation = operation, .target = target, .cell_count = static_cast<int>(cell_count)});
}

int target_of(Operation operation, std::span<const Digit> digits) {
  if (operation == Operation::Add) return std::accumulate(digits.begin(), digits.end(), 0);
  if (operation == Operation::Multiply)
    return std::accumulate(digits.begin(), digits.end(), 1, std::multiplies());
  const auto [smaller, larger] = std::minmax(digits[0], digits[1]);
  if (operation == Operation::Subtract) return larger - smaller;
  return larger % smaller == 0 ? larger / smaller : 0;
}

}  // namespace gridpress::calcudoku
