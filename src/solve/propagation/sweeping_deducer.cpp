#include "solve/propagation/sweeping_deducer.h"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "solve/rule_hooks.h"

namespace gridpress::solve {
namespace {

class SweepingDeducer final : public Deducer {
 public:
  explicit SweepingDeducer(const Geometry& geometry) : geometry_(geometry), options_(geometry.cell_count()) {
    for (const Rule* rule : geometry.rules()) {
      glances_.insert(glances_.end(), geometry.constraints_of(*rule).size(), rule->as<SeenAtAGlance>());
    }
  }

  void start(const Digits& givens, const Digits& solution) override {
    givens_ = givens;
    solution_ = solution;
  }

  void blank(Cell cell) override { givens_[cell] = kBlank; }
  void give(Cell cell) override { givens_[cell] = solution_[cell]; }

  Glance glance(Cell cell, Toolbox) const override {
    const auto is_known = [&](Cell other) { return other == cell || givens_[other] != kBlank; };
    const auto is_last_of = [&](int index) {
      return glances_[index] != nullptr &&
             std::ranges::all_of(geometry_.constraints()[index].cells, is_known);
    };
    return std::ranges::any_of(geometry_.constraints_at(cell), is_last_of) ? Glance::Forced : Glance::Unclear;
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
    for (const std::span<const Cell> group : geometry_.peer_groups()) ban_repeats(group);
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
    for (std::size_t index = 0; index < glances_.size(); ++index) {
      if (glances_[index] != nullptr)
        use_constraint(geometry_.constraints()[index], *glances_[index], toolbox);
    }
    for (const House& house : geometry_.houses()) use_singles(house, toolbox);
    return has_moved_;
  }

  void use_constraint(const Constraint& constraint, const SeenAtAGlance& rule, Toolbox toolbox) {
    const std::optional<DigitSet> plain = rule.plain_digits(constraint, digits_, geometry_.size());
    if (!plain) return;
    for (const Cell cell : constraint.cells) {
      if (digits_[cell] != kBlank) continue;
      if (plain->is_single()) return place(cell, plain->lowest());
      if (toolbox == Toolbox::LastCells) return;
      has_moved_ |= !(options_[cell] - *plain).empty();
      options_[cell] &= *plain;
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
  std::vector<const SeenAtAGlance*> glances_;  ///< For each constraint, or null.
  Digits givens_;
  Digits solution_;
  Digits digits_;
  std::vector<DigitSet> options_;  ///< Empty for a filled cell.
  bool has_moved_ = false;
};

}  // namespace

std::unique_ptr<Deducer> make_sweeping_deducer(const Geometry& geometry) {
  return std::make_unique<SweepingDeducer>(geometry);
}

}  // namespace gridpress::solve
