#include "generate/cost.h"

#include "grid/boards.h"
#include "logic/ratings.h"

namespace gridpress::generate {

Cost Prices::grade(logic::Rating rating) const {
  if (rating < logic::kDirectTripleRating) return singles_grade;
  if (rating < logic::kStrongLinksRating) return singles_grade * 3;
  if (rating < logic::kChainRating) return singles_grade * 10;
  return singles_grade * (rating < logic::kForcingRating ? 80 : 600);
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
