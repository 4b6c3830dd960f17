#include "solve/propagation/propagator.h"

#include <algorithm>
#include <utility>

#include "grid/leftovers.h"

namespace gridpress::solve {

CageRules::CageRules(const Geometry& geometry)
    : geometry_(geometry),
      rules_at_(geometry.cell_count()),
      peers_(geometry.cell_count()),
      trouble_(geometry.cell_count()) {
  rules_.reserve(kRuleWords * 64);
  for (const House& house : geometry.houses()) add({house.cells});
  for (const Cage& cage : geometry.cages()) add({cage.cells, cage.sum, Type::DistinctSum});
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const Cell peer : geometry.peers(cell)) peers_[cell].insert(peer);
  }
}

void CageRules::add(const Rule& rule) {
  const int id = static_cast<int>(rules_.size());
  rules_.push_back(rule);
  for (const Cell cell : rule.cells) rules_at_[cell].insert(id);
  due_.insert(id);
}

void CageRules::add_implied_sums() {
  if (!implied_cells_.empty()) return;
  constexpr int kMostRepeating = 6;
  std::vector<Leftover> found =
      leftovers(geometry_, Digits(geometry_.cell_count()), {1, kMaxSumDigit - 2}, {1, 4});
  std::erase_if(found,
                [](const Leftover& sum) { return !sum.is_distinct && sum.cells.size() > kMostRepeating; });
  std::ranges::stable_sort(found, {}, [](const Leftover& sum) { return sum.cells.size(); });
  for (Leftover& sum : found) {
    if (rules_.size() == kRuleWords * 64) break;
    add({implied_cells_.emplace_back(std::move(sum.cells)), sum.sum,
         sum.is_distinct ? Type::DistinctSum : Type::RepeatingSum});
  }
}

Options CageRules::start(const Digits& givens) {
  due_ = Rules::where(static_cast<int>(rules_.size()), [](int) { return true; });
  std::ranges::fill(trouble_, 1);
  contradictions_ = 0;
  guessed_ = 0;
  Options options;
  for (int cell = 0; cell < geometry_.cell_count(); ++cell) {
    options[cell] = givens[cell] == kBlank ? geometry_.all_digits() : DigitSet::of(givens[cell]);
  }
  return options;
}

bool CageRules::narrow(Options& options, Cell cell, DigitSet digits) {
  if ((options[cell] - digits).empty()) return true;
  options[cell] &= digits;
  due_ |= rules_at_[cell];
  return !options[cell].empty();
}

bool CageRules::settle(Options& options) {
  while (!due_.empty()) {
    const int id = due_.lowest();
    const Rule& rule = rules_[id];
    due_.erase(id);
    if (rule.type == Type::House ? apply_house(rule, options) : apply_sum(rule, options)) {
      // A sum is exact, so its own changes give it nothing new.
      if (rule.type != Type::House) due_.erase(id);
      continue;
    }
    blame(rule);
    due_ = {};
    return false;
  }
  return true;
}

void CageRules::blame(const Rule& rule) {
  constexpr int kBlameOfGuess = 10;
  constexpr int kHalfLife = 300;
  for (const Cell cell : rule.cells) ++trouble_[cell];
  trouble_[guessed_] += kBlameOfGuess;
  if (++contradictions_ % kHalfLife != 0) return;
  for (std::int64_t& trouble : trouble_) trouble = (trouble + 1) / 2;
}

bool CageRules::apply_house(const Rule& rule, Options& options) {
  DigitSet once;
  DigitSet twice;
  DigitSet placed;
  DigitSet clashes;
  for (const Cell cell : rule.cells) {
    const DigitSet single = options[cell].is_single() ? options[cell] : DigitSet();
    clashes |= placed & single;
    placed |= single;
    twice |= once & options[cell];
    once |= options[cell];
  }
  if (once != geometry_.all_digits() || !clashes.empty()) return false;
  const DigitSet hidden = once - twice - placed;
  if ((hidden | (placed & twice)).empty()) return true;
  return std::ranges::all_of(rule.cells, [&](Cell cell) {
    if (options[cell].is_single()) return true;
    const DigitSet own = options[cell] & hidden;
    return own.empty() ? narrow(options, cell, once - placed) : own.is_single() && narrow(options, cell, own);
  });
}

bool CageRules::apply_sum(const Rule& rule, Options& options) {
  std::array<DigitSet, kMaxSumDigit> own;
  DigitSet placed;
  for (std::size_t i = 0; i < rule.cells.size(); ++i) {
    own[i] = options[rule.cells[i]];
    if (own[i].is_single()) placed |= own[i];
  }
  const std::span<const DigitSet> before(own.data(), rule.cells.size());
  const SumFit fit =
      rule.type == Type::DistinctSum ? fit_distinct(before, rule.sum) : fit_repeating(before, rule.sum);
  if (!fit.is_possible()) return false;
  for (std::size_t i = 0; i < rule.cells.size(); ++i) narrow(options, rule.cells[i], fit.options[i]);
  for (const Digit digit : fit.needed - placed) {
    if (!confine(rule, digit, options)) return false;
  }
  return true;
}

/// The rule's cells must hold the digit, so no cell that sees all its places among them can.
bool CageRules::confine(const Rule& rule, Digit digit, Options& options) {
  BitSet<2> seeing;
  bool is_first = true;
  for (const Cell cell : rule.cells) {
    if (options[cell].contains(digit))
      seeing = std::exchange(is_first, false) ? peers_[cell] : seeing & peers_[cell];
  }
  const DigitSet others = geometry_.all_digits() - DigitSet::of(digit);
  return seeing.all_of([&](int cell) { return narrow(options, cell, others); });
}

}  // namespace gridpress::solve
