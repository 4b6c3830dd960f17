#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "grid/geometry.h"
#include "rules/neighbours/pair_rule.h"

namespace gridpress::neighbours {

/// A pair constraint, as one of its cells sees it.
struct Border {
  const PairRule* rule;
  Cell other;
  std::uint16_t constraint;  ///< An index into the geometry's.

  bool is_marked() const { return rule->traits().is_always_marked; }
};

/// Those of each cell.
class Borders {
 public:
  explicit Borders(const Geometry& geometry) {
    for (const Rule* each : geometry.rules()) {
      const auto* rule = each->as<PairRule>();
      if (rule == nullptr) continue;
      for (const Constraint& pair : geometry.constraints_of(*rule)) {
        const auto index = static_cast<std::uint16_t>(&pair - geometry.constraints().data());
        add(pair.cells[0], {rule, pair.cells[1], index});
        add(pair.cells[1], {rule, pair.cells[0], index});
      }
    }
  }

  std::span<const Border> operator[](Cell cell) const { return {borders_[cell].data(), counts_[cell]}; }

 private:
  void add(Cell cell, Border border) { borders_[cell].at(counts_[cell]++) = border; }

  std::array<std::array<Border, 4>, kMaxConstrainedCells> borders_;
  std::array<std::uint8_t, kMaxConstrainedCells> counts_{};
};

}  // namespace gridpress::neighbours
