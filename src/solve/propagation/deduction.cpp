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
  missing_.fill(geometry.all_digits());
}

void Deduction::show(int constraint) {
  shown_.insert(constraint);
  due_.insert(constraint);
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

inline void Deduction::fill(Cell cell) {
  --open_;
  const DigitSet digit = known_[cell];
  const DigitSet noted = keeps_notes_ ? digit : DigitSet();
  for (const HouseId id : board_->houses_of(cell)) missing_[id] -= digit;
  // No processor can predict which peers have the digit, so this does without a branch.
  for (const Cell peer : board_->peers(cell)) {
    changed_.insert_if(peer, !(known_[peer] & noted).empty());
    known_[peer] -= noted;
    candidates_[peer] -= digit;
  }
}

template <std::size_t Count>
inline void Deduction::narrow(int index, std::span<DigitSet, Count> options) {
  const Constraint& constraint = geometry_->constraints()[index];
  const Cell* cells = constraint.cells.data();
  bool has_options = true;
  for (std::size_t i = 0; i < options.size(); ++i) has_options &= !(options[i] = known_[cells[i]]).empty();
  is_broken_ |= !has_options || !constraint.rule->narrow(constraint, options).is_possible;
  for (std::size_t i = 0; i < options.size(); ++i) learn(cells[i], options[i]);
}

inline void Deduction::find_hidden_singles(HouseId id) {
  const DigitSet missing = missing_[id];
  if (missing.empty()) return;
  const House& house = board_->house(id);
  DigitSet once;
  DigitSet twice;
  for (const Cell cell : house.cells) {
    twice |= once & candidates_[cell];
    once |= candidates_[cell];
  }
  is_broken_ |= once != board_->all_digits();
  const DigitSet hidden = missing - twice;
  if (hidden.empty() || !(keeps_notes_ || board_->is_scanned_first(house) || missing.is_single())) return;
  for (const Cell cell : house.cells) {
    if (const DigitSet own = candidates_[cell] & hidden; !own.empty()) learn(cell, own);
  }
}

void Deduction::settle() {
  // Kept between calls, since clearing it would take longer than all the rest.
  thread_local Options options;
  const std::span<DigitSet> room(options);
  bool has_news = false;
  while (!is_broken_) {
    if (!changed_.empty()) {
      const auto cell = static_cast<Cell>(changed_.lowest());
      changed_.erase(cell);
      has_news = true;
      is_broken_ |= known_[cell].empty();
      if (known_[cell].is_single()) fill(cell);
      for (const int index : geometry_->constraints_at(cell)) due_.insert(index);
    } else if (!due_.empty()) {
      (std::exchange(due_, {}) & shown_).for_each([&](int index) {
        // Most are pairs, whose loops the compiler can then unroll.
        const std::size_t count = geometry_->constraints()[index].cells.size();
        count == 2 ? narrow(index, room.first<2>()) : narrow(index, room.first(count));
      });
    } else if (std::exchange(has_news, false) && !is_finished()) {
      for (HouseId id = 0; id < static_cast<HouseId>(board_->houses().size()); ++id) find_hidden_singles(id);
    } else {
      return;
    }
  }
}

}  // namespace gridpress::solve
