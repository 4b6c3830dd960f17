#include "solve/propagation/propagator.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace gridpress::solve {

Propagator::Propagator(const Geometry& geometry)
    : geometry_(geometry),
      checks_at_(geometry.cell_count()),
      peers_(geometry.cell_count()),
      trouble_(geometry.cell_count()) {
  checks_.reserve(kCheckBits);
  for (const House& house : geometry.houses()) add({Check::Type::House, house.cells});
  for (const Rule* rule : geometry.rules()) {
    const auto* on_board = rule->as<NarrowsOnItsBoard>();
    for (const Constraint& constraint : geometry.constraints_of(*rule))
      add({Check::Type::Constraint, constraint.cells, &constraint, on_board});
  }
  for (const std::span<const Cell> pair : geometry.peer_pairs()) add({Check::Type::Pair, pair});
  for (int cell = 0; cell < geometry.cell_count(); ++cell) {
    for (const Cell peer : geometry.peers(cell)) peers_[cell].insert(peer);
  }
}

void Propagator::add(const Check& check) {
  const int bit = std::min(static_cast<int>(checks_.size()), kCheckBits - 1);
  checks_.push_back(check);
  for (const Cell cell : check.cells) checks_at_[cell].insert(bit);
  due_.insert(bit);
}

void Propagator::add_implied_constraints() {
  if (std::exchange(has_implied_, true)) return;
  for (const Rule* rule : geometry_.rules()) {
    if (const auto* implier = rule->as<ImpliesConstraints>()) {
      std::ranges::move(implier->implied(geometry_), std::back_inserter(implied_));
    }
  }
  for (const Constraint& constraint : implied_) {
    if (checks_.size() >= kCheckBits) break;
    add({Check::Type::Constraint, constraint.cells, &constraint});
  }
}

Options Propagator::start(const Digits& givens) {
  due_ = Checks::where(static_cast<int>(checks_.size()), [](int) { return true; });
  std::ranges::fill(trouble_, 1);
  contradictions_ = 0;
  guessed_ = 0;
  Options options;
  for (int cell = 0; cell < geometry_.cell_count(); ++cell) {
    options[cell] = givens[cell] == kBlank ? geometry_.all_digits() : DigitSet::of(givens[cell]);
  }
  return options;
}

bool Propagator::narrow(Options& options, Cell cell, DigitSet digits) {
  if ((options[cell] - digits).empty()) return true;
  options[cell] &= digits;
  due_ |= checks_at_[cell];
  return !options[cell].empty();
}

bool Propagator::settle(Options& options) {
  while (!due_.empty()) {
    const int bit = due_.lowest();
    due_.erase(bit);
    const std::span<const Check> checks =
        std::span(checks_).subspan(bit, bit < kCheckBits - 1 ? 1 : std::dynamic_extent);
    for (const Check& check : checks) {
      if (apply(check, options)) continue;
      blame(check);
      due_ = {};
      return false;
    }
    const Constraint* alone = checks.size() == 1 ? checks.front().constraint : nullptr;
    if (alone != nullptr && alone->rule->traits().narrows_fully) due_.erase(bit);
  }
  return true;
}

void Propagator::blame(const Check& check) {
  constexpr int kBlameOfGuess = 10;
  constexpr int kHalfLife = 300;
  for (const Cell cell : check.cells) ++trouble_[cell];
  trouble_[guessed_] += kBlameOfGuess;
  if (++contradictions_ % kHalfLife != 0) return;
  for (std::int64_t& trouble : trouble_) trouble = (trouble + 1) / 2;
}

bool Propagator::apply(const Check& check, Options& options) {
  if (check.type == Check::Type::House) return apply_house(check.cells, options);
  return check.type == Check::Type::Pair ? apply_pair(check.cells, options)
                                         : apply_constraint(check, options);
}

bool Propagator::apply_house(std::span<const Cell> cells, Options& options) {
  DigitSet once;
  DigitSet twice;
  DigitSet placed;
  DigitSet clashes;
  for (const Cell cell : cells) {
    const DigitSet single = options[cell].is_single() ? options[cell] : DigitSet();
    clashes |= placed & single;
    placed |= single;
    twice |= once & options[cell];
    once |= options[cell];
  }
  if (once != geometry_.all_digits() || !clashes.empty()) return false;
  const DigitSet hidden = once - twice - placed;
  if ((hidden | (placed & twice)).empty()) return true;
  return std::ranges::all_of(cells, [&](Cell cell) {
    if (options[cell].is_single()) return true;
    const DigitSet own = options[cell] & hidden;
    return own.empty() ? narrow(options, cell, once - placed) : own.is_single() && narrow(options, cell, own);
  });
}

bool Propagator::apply_pair(std::span<const Cell> cells, Options& options) {
  const auto bar = [&](Cell from, Cell to) {
    return !options[from].is_single() || narrow(options, to, options[to] - options[from]);
  };
  return bar(cells[0], cells[1]) && bar(cells[1], cells[0]);
}

bool Propagator::apply_constraint(const Check& check, Options& options) {
  const Constraint& constraint = *check.constraint;
  const std::span<const Cell> cells = constraint.cells;
  DigitSet placed;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    narrowed_[i] = options[cells[i]];
    if (narrowed_[i].is_single()) placed |= narrowed_[i];
  }
  const std::span<DigitSet> own = std::span(narrowed_).first(cells.size());
  const Narrowing found = check.on_board != nullptr ? check.on_board->narrow_on(geometry_, constraint, own)
                                                    : constraint.rule->narrow(constraint, own);
  if (!found.is_possible) return false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!narrow(options, cells[i], narrowed_[i])) return false;
  }
  for (const Digit digit : found.needed - placed) {
    if (!confine(cells, digit, options)) return false;
  }
  return true;
}

/// The cells must hold the digit, so no cell that sees all its places among them can.
bool Propagator::confine(std::span<const Cell> cells, Digit digit, Options& options) {
  BitSet<2> seeing;
  bool is_first = true;
  for (const Cell cell : cells) {
    if (options[cell].contains(digit))
      seeing = std::exchange(is_first, false) ? peers_[cell] : seeing & peers_[cell];
  }
  const DigitSet others = geometry_.all_digits() - DigitSet::of(digit);
  return seeing.all_of([&](int cell) { return narrow(options, cell, others); });
}

}  // namespace gridpress::solve
