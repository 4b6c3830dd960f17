#include "generate/marks.h"

#include <algorithm>
#include <utility>

#include "grid/boards.h"

namespace gridpress::generate {

bool has_marks(const Geometry& geometry) {
  return std::ranges::any_of(geometry.rules(), [](const Rule* rule) { return rule->traits().may_be_dug; });
}

std::vector<int> telling_marks(const Puzzle& puzzle, Rng& rng) {
  const std::span<const Constraint> all = puzzle.geometry->constraints();
  const auto is_given = [&](Cell cell) { return puzzle.givens[cell] != kBlank; };
  std::vector<int> telling;
  std::vector<int> idle;
  for (int index = 0; index < std::ssize(all); ++index) {
    if (!all[index].rule->traits().may_be_dug) continue;
    (std::ranges::all_of(all[index].cells, is_given) ? idle : telling).push_back(index);
  }
  // With hardly a blank, a puzzle must still look like its kind.
  if (telling.empty()) telling = idle;
  rng.shuffle(telling);
  return telling;
}

Puzzle with_marks(const Puzzle& puzzle, std::span<const int> marks) {
  const std::span<const Constraint> all = puzzle.geometry->constraints();
  std::vector<Constraint> kept;
  for (const Constraint& constraint : all) {
    if (!constraint.rule->traits().may_be_dug) kept.push_back(constraint);
  }
  for (const int mark : marks) kept.push_back(all[mark]);
  return {with_constraints(*puzzle.geometry, std::move(kept)), puzzle.givens};
}

}  // namespace gridpress::generate
