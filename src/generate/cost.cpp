#include "generate/cost.h"

#include "grid/variants.h"

namespace gridpress::generate {

Cost Prices::grade(logic::Rating rating) const {
  const int tenths = rating.tenths;
  return singles_grade * (tenths < 25 ? 1 : tenths < 40 ? 3 : tenths < 65 ? 10 : tenths < 75 ? 80 : 600);
}

Prices prices_for(const Kind& kind) {
  const Cost cells = plain_geometry(kind)->cell_count();
  return {.draft = 2000 + 30 * cells + cells * cells,
          .glance = 40 + cells / 3,
          .check = 100 + cells * cells / 12,
          .guess = 100 + cells * cells / 7,
          .singles_grade = 3 * cells * cells};
}

}  // namespace gridpress::generate
