#include "solve/cage_deducer.h"

#include <algorithm>
#include <vector>

#include "grid/sums.h"

namespace gridpress::solve {
namespace {

class CageDeducer final : public Deducer {
 public:
  explicit CageDeducer(const Geometry& geometry) : geometry_(geometry), options_(geometry.cell_count()) {}

  void start(const Digits& givens, const Digits& solution) override {
    givens_ = givens;
    solution_ = solution;
  }

  void blank(Cell cell) override { givens_[cell] = kBlank; }
  void give(Cell cell) override { givens_[cell] = solution_[cell]; }

  Glance glance(Cell cell, Toolbox) const override {
    const int cage = geometry_.cage_of(cell);
    const auto is_known = [&](Cell other) { return other == cell || givens_[other] != kBlank; };
    const bool is_last = cage >= 0 && std::ranges::all_of(geometry_.cages()[cage].cells, is_known);
    return is_last ? Glance::Forced : Glance::Unclear;
  }

  bool derives(Cell cell, Toolbox toolbox) override {
    rewind();
    while (digits_[cell] == kBlank) {
      if (!sweep(toolbox)) return false;
    }
    return true;
  }

  bool finishes(Toolbox toolbox) override {
    rewind();
    while (sweep(toolbox)) {
    }
    return std::ranges::count(digits_, kBlank) == 0;
  }

 private:
  void rewind() {
    digits_ = givens_;
    for (std::size_t cell = 0; cell < givens_.size(); ++cell) {
      options_[cell] = givens_[cell] == kBlank ? geometry_.all_digits() : DigitSet();
    }
    for (const House& house : geometry_.houses()) ban_repeats(house.cells);
    for (const Cage& cage : geometry_.cages()) ban_repeats(cage.cells);
  }

  void ban_repeats(std::span<const Cell> cells) {
    std::uint32_t placed = 0;
    for (const Cell cell : cells) placed |= 1U << digits_[cell] >> 1;
    for (const Cell cell : cells) options_[cell] -= DigitSet::from_bits(placed);
  }

  void place(Cell cell, Digit digit) {
    digits_[cell] = digit;
    options_[cell] = {};
    for (const Cell peer : geometry_.peers(cell)) options_[peer].erase(digit);
    has_moved_ = true;
  }

  /// Whether anything was learnt.
  bool sweep(Toolbox toolbox) {
    has_moved_ = false;
    for (const Cage& cage : geometry_.cages()) use_sum(cage, toolbox);
    for (const House& house : geometry_.houses()) use_singles(house, toolbox);
    return has_moved_;
  }

  void use_sum(const Cage& cage, Toolbox toolbox) {
    const CageRest rest = rest_of(cage, digits_, geometry_.size());
    if (rest.combination_count != 1) return;
    for (const Cell cell : cage.cells) {
      if (digits_[cell] != kBlank) continue;
      if (rest.open_cells == 1) return place(cell, rest.digits.lowest());
      if (toolbox == Toolbox::LastCells) return;
      has_moved_ |= !(options_[cell] - rest.digits).empty();
      options_[cell] &= rest.digits;
    }
  }

  void use_singles(const House& house, Toolbox toolbox) {
    DigitSet once;
    DigitSet twice;
    for (const Cell cell : house.cells) {
      twice |= once & options_[cell];
      once |= options_[cell];
    }
    const bool sees_hidden = once.is_single() || toolbox >= Toolbox::Singles ||
                             (toolbox == Toolbox::BlockSingles && house.is_block());
    const DigitSet hidden = sees_hidden ? once - twice : DigitSet();
    const bool sees_naked = toolbox >= Toolbox::NakedSingles;
    if (hidden.empty() && !sees_naked) return;
    for (const Cell cell : house.cells) {
      const DigitSet found =
          sees_naked && options_[cell].is_single() ? options_[cell] : options_[cell] & hidden;
      if (!found.empty()) place(cell, found.lowest());
    }
  }

  const Geometry& geometry_;
  Digits givens_;
  Digits solution_;
  Digits digits_;
  std::vector<DigitSet> options_;  ///< Empty for a filled cell.
  bool has_moved_ = false;
};

}  // namespace

std::unique_ptr<Deducer> make_cage_deducer(const Geometry& geometry) {
  return std::make_unique<CageDeducer>(geometry);
}

}  // namespace gridpress::solve
