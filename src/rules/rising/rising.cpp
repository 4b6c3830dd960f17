#include "rules/rising/rising.h"

#include <bit>
#include <utility>

#include "explain/rule_hooks.h"
#include "grid/shapes.h"
#include "logic/rule_hooks.h"
#include "rules/rising/techniques.h"
#include "rules/rising/thermometers.h"
#include "solve/rule_hooks.h"

namespace gridpress::rising {
namespace {

class RisingRule : public Rule,
                   public solve::SolvedByNarrowing,
                   public logic::BringsTechniques,
                   public logic::LinksCandidates,
                   public explain::NamesItsTexts {
 public:
  using Rule::Rule;

  Narrowing narrow(const Constraint&, std::span<DigitSet> options) const override {
    for (std::size_t i = 1; i < options.size(); ++i) {
      if (options[i - 1].empty()) return {.is_possible = false};
      options[i] -= DigitSet::up_to(options[i - 1].lowest());
    }
    if (options.back().empty()) return {.is_possible = false};
    for (std::size_t i = options.size() - 1; i > 0; --i) {
      options[i - 1] &= DigitSet::from_bits(std::bit_floor(options[i].bits()) - 1);
    }
    return {};
  }

  /// For any digit, a cell cannot be at least that while the next is at most that.
  std::vector<std::vector<logic::Candidate>> rivals(const logic::Board& board,
                                                    const Constraint& constraint) const override {
    std::vector<std::vector<logic::Candidate>> groups;
    for (std::size_t i = 1; i < constraint.cells.size(); ++i) {
      const Cell smaller = constraint.cells[i - 1];
      const Cell larger = constraint.cells[i];
      for (const Digit limit : board.candidates(smaller)) {
        const DigitSet low = board.candidates(larger) & DigitSet::up_to(limit);
        if (low.empty()) continue;
        std::vector<logic::Candidate>& group = groups.emplace_back();
        for (const Digit digit : board.candidates(smaller) - DigitSet::up_to(limit - 1))
          group.push_back({smaller, digit});
        for (const Digit digit : low) group.push_back({larger, digit});
      }
    }
    return groups;
  }

  explain::RuleKeys keys() const override {
    const std::string own(name());
    return {"rules." + own, "rules.brief_" + own, own};
  }
};

class SignRule final : public RisingRule {
 public:
  constexpr SignRule()
      : RisingRule("less", {.cell_count = {2, 2},
                            .contact = Contact::Sides,
                            .may_be_dug = true,
                            .narrows_fully = true,
                            .called = "the signs"}) {}

  /// All of them, but none on the heavy line between two blocks.
  std::vector<Constraint> propose(const Geometry& board, const Digits& solution, Rng&) const override {
    std::vector<Constraint> signs;
    signs.reserve(2 * solution.size());
    for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
      for_each_neighbour(board, cell, [&](Cell next) {
        if (solution[cell] < solution[next] && board.block_of(cell) == board.block_of(next))
          signs.push_back({this, 0, {cell, next}});
      });
    }
    return signs;
  }

  std::vector<mark::Mark> marks(const Geometry&, const Constraint& sign) const override {
    return {mark::Chevron{sign.cells[0], sign.cells[1]}};
  }

  std::span<const logic::RuleRung> rungs() const override { return sign_rungs(); }
};

class ThermoRule final : public RisingRule {
 public:
  constexpr ThermoRule()
      : RisingRule("thermo", {.cell_count = {2, 9},
                              .cells_differ = true,
                              .contact = Contact::Path,
                              .may_be_dug = true,
                              .narrows_fully = true,
                              .called = "the thermometers"}) {}

  std::vector<Constraint> propose(const Geometry& board, const Digits& solution, Rng& rng) const override {
    std::vector<Constraint> all;
    for (std::vector<Cell>& cells : random_thermometers(board, solution, rng))
      all.push_back({this, 0, std::move(cells)});
    return all;
  }

  std::vector<mark::Mark> marks(const Geometry& geometry, const Constraint& thermometer) const override {
    mark::Line tube{.width = 0.3, .is_grey = true};
    for (const Cell cell : thermometer.cells) tube.points.push_back(mark::centre_of(geometry.position(cell)));
    return {mark::Patch{thermometer.cells.front(), /*is_round=*/true}, std::move(tube)};
  }

  std::span<const logic::RuleRung> rungs() const override { return thermo_rungs(); }
};

constinit const SignRule kSignRule;
constinit const ThermoRule kThermoRule;

constexpr Range<Share> kBeginnerGivens{{3, 8}, {4, 9}};

}  // namespace

const Variant& futoshiki() {
  constexpr Range<Share> kFew{{1, 16}, {1, 6}};
  static const Variant row{.name = "futoshiki",
                           .sizes = {4, 5, 6, 7, 8, 9},
                           .blocks = Blocks::None,
                           .rules = {&kSignRule},
                           .has_spaced_cells = true,
                           .levels = {.givens = {kBeginnerGivens, {{1, 6}, {1, 4}}, kFew, kFew, kFew, kFew},
                                      .marks = {{2, 5}, {1, 2}},
                                      .is_timed_by_area = true}};
  return row;
}

const Variant& greater_than() {
  constexpr Range<Share> kHardlyAny{{0, 1}, {1, 20}};
  static const Variant row{
      .name = "greater-than",
      .sizes = {4, 6, 9},
      .rules = {&kSignRule},
      .levels = {
          .givens = {kBeginnerGivens, {{1, 6}, {1, 4}}, {{0, 1}, {1, 9}}, kHardlyAny, kHardlyAny, kHardlyAny},
          .marks = {{1, 2}, {3, 4}, {2, 3}},
          .caps = {{4, {3, "signs in boxes so small hardly ever need more than singles"}}},
          .is_timed_by_area = true}};
  return row;
}

const Variant& thermo() {
  static const Variant row{.name = "thermo",
                           .sizes = {6, 9},
                           .rules = {&kThermoRule},
                           .levels = {.givens = {kBeginnerGivens, {{2, 9}, {3, 10}}, {{1, 9}, {1, 5}}},
                                      .marks = {{1, 12}, {1, 12}, {1, 12}},
                                      .is_timed_by_area = true}};
  return row;
}

const Rule& sign_rule() { return kSignRule; }
const Rule& thermo_rule() { return kThermoRule; }

}  // namespace gridpress::rising
