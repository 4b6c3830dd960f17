#include "rules/killer/killer.h"

#include <algorithm>

#include "explain/rule_hooks.h"
#include "generate/draft.h"
#include "logic/rule_hooks.h"
#include "rules/killer/cage_steps.h"
#include "rules/killer/drafts.h"
#include "rules/killer/implied_sums.h"
#include "rules/killer/random_cages.h"
#include "rules/killer/sums.h"
#include "rules/killer/techniques.h"
#include "solve/rule_hooks.h"

namespace gridpress::killer {
namespace {

class CageRule final : public Rule,
                       public solve::ImpliesConstraints,
                       public solve::SeenAtAGlance,
                       public generate::ShapesDrafts,
                       public logic::BringsTechniques,
                       public logic::LinksCandidates,
                       public logic::AllowsUniqueLoops,
                       public explain::NamesItsTexts {
 public:
  constexpr CageRule()
      : Rule("cage", {.cell_count = {1, kMaxSumDigit},
                      .cells_differ = true,
                      .cells_are_unordered = true,
                      .narrows_fully = true,
                      .has_labels = true,
                      .value_name = "sum",
                      .called = "the cages and their sums"}) {}

  Narrowing narrow(const Cage& cage, std::span<DigitSet> options) const override {
    return fit_distinct(options, cage.value).narrow(options);
  }

  std::vector<Cage> propose(const Geometry& board, const Digits& solution, Rng& rng) const override {
    return random_cages(board, solution, kGentleMix, rng);
  }

  std::vector<mark::Mark> marks(const Geometry&, const Cage& cage) const override {
    return {mark::Outline{cage.cells}, mark::Label{cage.cells.front(), cage.value}};
  }

  std::vector<Constraint> implied(const Geometry& geometry) const override { return implied_sums(geometry); }

  std::optional<DigitSet> plain_digits(const Cage& cage, const Digits& digits, int size) const override {
    const CageRest rest = rest_of(cage, digits, size);
    return rest.combination_count == 1 ? std::optional(rest.digits) : std::nullopt;
  }

  std::optional<generate::Draft> draft(const generate::Draft& full, const generate::Target& target, Rng& rng,
                                       generate::Cost& cost) const override {
    return caged_draft(full, target, rng, cost);
  }

  std::span<const logic::RuleRung> rungs() const override { return cage_rungs(); }

  std::vector<std::vector<logic::Candidate>> rivals(const logic::Board& board,
                                                    const Cage& cage) const override {
    return rivals_by_sum(board, cage);
  }

  bool survives_exchange(const Cage& cage, std::span<const Cell> loop) const override {
    return std::ranges::count_if(
               loop, [&](Cell cell) { return std::ranges::binary_search(cage.cells, cell); }) == 2;
  }

  explain::RuleKeys keys() const override { return {"rules.cages", "rules.brief_cages", "sums"}; }
};

constinit const CageRule kCageRule;

}  // namespace

const Variant& variant() {
  // From medium up, the sums are all that is given.
  constexpr Range<Share> kNone{};
  static const Variant row{
      .name = "killer",
      .sizes = {4, 6, 9},
      .rules = {&kCageRule},
      .levels = {.givens = {{{3, 8}, {4, 9}}, {{1, 6}, {1, 4}}, kNone, kNone, kNone, kNone},
                 .caps = {{4, {4, "cages on so small a grid give way to easier techniques"}}}}};
  return row;
}

const Rule& cage_rule() { return kCageRule; }

}  // namespace gridpress::killer
