#include "solve/propagation/deduction.h"

#include <utility>

namespace gridpress::solve {

Deduction::Deduction(const Geometry& geometry, const Geometry& board, Toolbox toolbox)
    : geometry_(&geometry),
      board_(&board),
      keeps_notes_(toolbox >= Toolbox::Singles),
      open_(board.cell_count()) {
  known_.fill(geometry.all_digits());
  candidates_ = known_;
}

void Deduction::show(int constraint) {
  shown_.insert(constraint);
  due_.insert(constraint);
}

void Deduction::settle() {
  for (bool has_moved = true; has_moved && !is_broken_;) {
    while (!is_broken_ && !(changed_.empty() && due_.empty())) {
      while (!changed_.empty() && !is_broken_) {
        const auto cell = static_cast<Cell>(changed_.lowest());
        changed_.erase(cell);
        is_broken_ |= known_[cell].empty();
        if (known_[cell].is_single()) fill(cell);
        for (const int index : geometry_->constraints_at(cell)) due_.insert(index);
      }
      (std::exchange(due_, {}) & shown_).for_each([&](int index) {
        if (!is_broken_) narrow(geometry_->constraints()[index]);
      });
    }
    if (is_broken_ || is_finished()) return;
    for (const House& house : board_->houses()) find_hidden_singles(house);
    has_moved = !changed_.empty();
  }
}

int Deduction::wrong_candidates() const {
  int count = 0;
  for (int cell = 0; cell < board_->cell_count(); ++cell) count += candidates_[cell].size() - 1;
  return count;
}

bool Deduction::leads_only_to(const Digits& solution, int guesses) const {
  for (Deduction right = *this; !right.is_finished(); right.settle()) {
    const Cell cell = right.narrowest_cell();
    Deduction wrong = right;
    wrong.learn(cell, candidates_[cell] - DigitSet::of(solution[cell]));
    if (!wrong.is_refuted(guesses)) return false;
    right.give(cell, solution[cell]);
  }
  return true;
}

bool Deduction::is_refuted(int& guesses) {
  if (--guesses < 0) return false;
  for (settle(); !is_broken_; settle()) {
    if (is_finished()) return false;
    const Cell cell = narrowest_cell();
    const Digit digit = candidates_[cell].lowest();
    Deduction guessed = *this;
    guessed.give(cell, digit);
    if (!guessed.is_refuted(guesses)) return false;
    learn(cell, candidates_[cell] - DigitSet::of(digit));
  }
  return true;
}

Cell Deduction::narrowest_cell() const {
  Cell best = 0;
  int fewest = kMaxSize;
  for (int cell = 0; cell < board_->cell_count() && fewest > 2; ++cell) {
    if (is_filled(cell) || candidates_[cell].size() >= fewest) continue;
    best = cell;
    fewest = candidates_[cell].size();
  }
  return best;
}

inline void Deduction::learn(Cell cell, DigitSet digits) {
  changed_.insert_if(cell, !(known_[cell] - digits).empty());
  known_[cell] &= digits;
  candidates_[cell] &= digits;
}

void Deduction::give(Cell cell, Digit digit) { learn(cell, DigitSet::of(digit)); }

void Deduction::fill(Cell cell) {
  --open_;
  const DigitSet digit = known_[cell];
  const DigitSet noted = keeps_notes_ ? digit : DigitSet();
  // No processor can predict which peers have the digit, so this does without a branch.
  for (const Cell peer : board_->peers(cell)) {
    changed_.insert_if(peer, !(known_[peer] & noted).empty());
    known_[peer] -= noted;
    candidates_[peer] -= digit;
  }
}

void Deduction::narrow(const Constraint& constraint) {
  // Kept between calls, since clearing it would take longer than all the rest.
  thread_local Options options;
  const std::span<const Cell> cells = constraint.cells;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    options[i] = known_[cells[i]];
    is_broken_ |= options[i].empty();
  }
  is_broken_ =
      is_broken_ || !constraint.rule->narrow(constraint, std::span(options).first(cells.size())).is_possible;
  for (std::size_t i = 0; i < cells.size(); ++i) learn(cells[i], options[i]);
}

void Deduction::find_hidden_singles(const House& house) {
  DigitSet once;
  DigitSet twice;
  std::uint32_t placed = 0;
  for (const Cell cell : house.cells) {
    twice |= once & candidates_[cell];
    once |= candidates_[cell];
    const std::uint32_t known = known_[cell].bits();
    placed |= known * static_cast<std::uint32_t>((known & (known - 1)) == 0);
  }
  is_broken_ |= once != board_->all_digits();
  const DigitSet missing = once - DigitSet::from_bits(placed);
  const DigitSet hidden = missing - twice;
  if (hidden.empty() || !(keeps_notes_ || board_->is_scanned_first(house) || missing.is_single())) return;
  for (const Cell cell : house.cells) {
    if (const DigitSet own = candidates_[cell] & hidden; !own.empty()) learn(cell, own);
  }
}

}  // namespace gridpress::solve
