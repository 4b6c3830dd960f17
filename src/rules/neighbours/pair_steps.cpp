#include "rules/neighbours/pair_steps.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "logic/techniques/patterns.h"
#include "rules/neighbours/borders.h"
#include "rules/neighbours/runs.h"
#include "rules/told_evidence.h"

namespace gridpress::neighbours {
namespace {

using logic::Board;
using logic::Step;
using logic::Steps;
using logic::Tier;
using rules::ToldEvidence;

/// What a step knows of the cell from which it looks across a border.
enum class Known : std::uint8_t { Digit, Nothing, Candidates };

/// Empty if the step does not start from such a cell.
DigitSet options_of(const Board& board, Cell cell, Known known) {
  const Digit digit = board.digits()[cell];
  if ((digit != kBlank) != (known == Known::Digit)) return {};
  if (known == Known::Nothing) return board.geometry().all_digits();
  return digit != kBlank ? DigitSet::of(digit) : board.candidates(cell);
}

/// A look from one cell across one or more borders of the same rule.
struct Look {
  const PairRule* rule = nullptr;
  Cell from = 0;
  DigitSet options;
  Known known{};
  bool places = false;

  void operator()(explain::Sentences& sentences, const ToldEvidence::Facts& facts) const {
    const explain::Wording& words = sentences.wording();
    const DigitSet allowed = rule->partners(options) & words.geometry().all_digits();
    const explain::Terms terms{.digits = facts.digits, .cells = facts.cells, .extra = allowed};
    const text::Arguments source{{"cell", words.cell(from)},
                                 {"choices", words.any_digit(options)},
                                 {"any_digit", words.any_digit(facts.digits)}};
    sentences.say_of(name_of(rule->sign()), terms, source);
    if (rule->traits().is_unmarked) {
      sentences.say_of(known == Known::Digit ? "no_partner" : "never_partner", terms, source);
    } else {
      sentences.say_of(known == Known::Nothing ? "any_partner" : "partner", terms, source);
    }
    if (places && !allowed.is_single()) sentences.say_of("one_left", terms);
  }
};

Step step_across(const Board& board, const Look& look, std::span<const Border> borders, Step step) {
  ToldEvidence::Facts facts{.nudge = look.rule->traits().is_unmarked ? "no_mark" : "mark",
                            .focus = {.area = {look.from}, .remoteness = look.places ? 0 : 1}};
  for (const Border& border : borders) {
    facts.cells.push_back(border.other);
    facts.focus.area.push_back(border.other);
    facts.focus.constraints.push_back(border.constraint);
  }
  std::ranges::sort(facts.cells);
  const DigitSet allowed = look.rule->partners(look.options);
  if (look.places) {
    facts.digits = board.candidates(facts.cells.front()) & allowed;
    step.placements = {{facts.cells.front(), facts.digits.lowest()}};
  } else {
    step.eliminations = logic::candidates_in(board, facts.cells, board.geometry().all_digits() - allowed);
    for (const logic::Candidate gone : step.eliminations) facts.digits.insert(gone.digit);
  }
  step.evidence = ToldEvidence::of(std::move(facts), look);
  return step;
}

Steps steps_across_marks(const Board& board, Known known, bool places, const Step& blank) {
  Steps steps;
  const Borders borders(board.geometry());
  for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
    const DigitSet options = options_of(board, cell, known);
    if (options.empty()) continue;
    for (const Border& border : borders[cell]) {
      if (!border.is_marked()) continue;
      const DigitSet before = board.candidates(border.other);
      const DigitSet left = before & border.rule->partners(options);
      if (places ? left.is_single() : left != before)
        steps.push_back(step_across(board, {border.rule, cell, options, known, places}, {&border, 1}, blank));
    }
  }
  return steps;
}

/// One step takes in all the unmarked sides of a cell.
Steps steps_across_gaps(const Board& board, Known known, logic::Rating rating) {
  Steps steps;
  const Borders borders(board.geometry());
  for (Cell cell = 0; cell < static_cast<Cell>(board.cell_count()); ++cell) {
    const DigitSet options = options_of(board, cell, known);
    if (options.empty()) continue;
    std::vector<Border> gaps;
    for (const Border& border : borders[cell]) {
      if (!border.is_marked() && !(board.candidates(border.other) - border.rule->partners(options)).empty())
        gaps.push_back(border);
    }
    if (!gaps.empty())
      steps.push_back(
          step_across(board, {gaps.front().rule, cell, options, known}, gaps, {kMissingMark, rating}));
  }
  return steps;
}

Steps find_last_partners(const Board& board) {
  return steps_across_marks(board, Known::Digit, true, {kPartnerDigit, {12}});
}
Steps find_partners(const Board& board) {
  return steps_across_marks(board, Known::Digit, false, {kPartnerDigit, {16}});
}
Steps find_digits_without_partner(const Board& board) {
  return steps_across_marks(board, Known::Nothing, false, {kMarkedPair, {19}});
}
Steps find_candidates_without_partner(const Board& board) {
  return steps_across_marks(board, Known::Candidates, false, {kMarkedPair, {24}});
}
Steps find_gaps_beside_digits(const Board& board) { return steps_across_gaps(board, Known::Digit, {18}); }
Steps find_gaps_beside_candidates(const Board& board) {
  return steps_across_gaps(board, Known::Candidates, {29});
}
Steps find_digits_that_pairs_need(const Board& board) { return run_steps(board, {2, 2}, kMarkedPair, {27}); }
Steps find_short_runs(const Board& board) { return run_steps(board, {3, 3}, kMarkedRun, {35}); }
Steps find_long_runs(const Board& board) { return run_steps(board, {4, kLongestRun}, kMarkedRun, {44}); }

/// Adds a step if `cell` has candidates that suit none of the digit's places, being one or beside each.
void add_cornering(const Board& board, const Borders& borders, HouseId house, Digit digit, Cell cell,
                   Steps& steps) {
  const Geometry& geometry = board.geometry();
  const logic::Slots places = board.places(house, digit);
  DigitSet doomed = board.candidates(cell) - DigitSet::of(digit);
  std::array<int, 4> used{};
  int count = 0;
  for (const int slot : logic::Bits{places}) {
    const Cell place = geometry.house(house).cells[slot];
    if (place == cell) continue;
    const std::span<const Border> around = borders[cell];
    const auto border = std::ranges::find(around, place, &Border::other);
    if (border == around.end()) return;
    doomed -= border->rule->partners(DigitSet::of(digit));
    used[count++] = border->constraint;
  }
  if (doomed.empty()) return;
  ToldEvidence::Facts facts{board.cells_in(house, places),
                            DigitSet::of(digit),
                            "digit",
                            {geometry.house(house).cells, {house}, {used.begin(), used.begin() + count}}};
  const auto tell = [=](explain::Sentences& sentences, const ToldEvidence::Facts& told) {
    sentences.say_of("cornered",
                     {.digits = told.digits, .cells = told.cells, .extra = doomed, .houses = {house}},
                     {{"cell", sentences.wording().cell(cell)}});
  };
  steps.push_back({.technique = kCorneredDigit,
                   .rating = {40},
                   .eliminations = logic::candidates_in(board, {&cell, 1}, doomed),
                   .evidence = ToldEvidence::of(std::move(facts), tell)});
}

Steps find_cornered_digits(const Board& board) {
  Steps steps;
  const Borders borders(board.geometry());
  for (HouseId house = 0; house < static_cast<HouseId>(board.house_count()); ++house) {
    for (const Digit digit : board.missing(house)) {
      const logic::Slots places = board.places(house, digit);
      if (logic::count_bits(places) < 2) continue;
      const Cell first = board.geometry().house(house).cells[*logic::Bits{places}];
      add_cornering(board, borders, house, digit, first, steps);
      for (const Border& border : borders[first])
        add_cornering(board, borders, house, digit, border.other, steps);
    }
  }
  return steps;
}

// clang-format off
constexpr logic::RuleRung kPairRungs[] = {
    {logic::kLastCell,       {kPartnerDigit,  {{12}, {12}}, Tier::Singles,          find_last_partners}},
    {logic::kHiddenSingle,   {kPartnerDigit,  {{16}, {16}}, Tier::Singles,          find_partners}},
    {logic::kDirectPointing, {kMissingMark,   {{18}, {18}}, Tier::Singles,          find_gaps_beside_digits}},
    {logic::kDirectClaiming, {kMarkedPair,    {{19}, {19}}, Tier::Singles,          find_digits_without_partner}},
    {logic::kNakedSingle,    {kMarkedPair,    {{24}, {24}}, Tier::LockedCandidates, find_candidates_without_partner}},
    {logic::kPointing,       {kMarkedPair,    {{27}, {27}}, Tier::LockedCandidates, find_digits_that_pairs_need}},
    {logic::kPincer,         {kMissingMark,   {{29}, {29}}, Tier::LockedCandidates, find_gaps_beside_candidates}},
    {logic::kHiddenPair,     {kMarkedRun,     {{35}, {35}}, Tier::Subsets,          find_short_runs}},
    {logic::kSkyscraper,     {kCorneredDigit, {{40}, {40}}, Tier::Patterns,         find_cornered_digits}},
    {logic::kXyzWing,        {kMarkedRun,     {{44}, {44}}, Tier::Patterns,         find_long_runs}},
};
// clang-format on

}  // namespace

std::span<const logic::RuleRung> pair_rungs() { return kPairRungs; }

}  // namespace gridpress::neighbours
