#pragma once

#include <utility>
#include <vector>

#include "grid/boards.h"
#include "rules/killer/cages.h"
#include "rules/variants.h"

namespace gridpress::testing {

inline const Variant* const kX = rules::variant_named("x");
inline const Variant* const kWindoku = rules::variant_named("windoku");
inline const Variant* const kJigsaw = rules::variant_named("jigsaw");
inline const Variant* const kKiller = rules::variant_named("killer");
inline const Variant* const kSamurai = rules::variant_named("samurai");

struct CageSketch {
  int sum = 0;
  std::vector<Cell> cells;
};

inline GeometryPtr killer_geometry(Kind kind, const std::vector<CageSketch>& cages) {
  kind.variant = kKiller;
  GeometryData data{kind};
  for (const auto& [sum, cells] : cages) data.constraints.push_back({&killer::cage_rule(), sum, cells});
  return geometry_of(std::move(data));
}

}  // namespace gridpress::testing
