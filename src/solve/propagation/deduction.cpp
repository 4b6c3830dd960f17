#include "solve/propagation/deduction.h"

namespace gridpress::solve {

Deduction::Deduction(const Geometry& geometry, const Geometry& board, Toolbox toolbox)
    : geometry_(&geometry), board_(&board), keeps_notes_(toolbox >= Toolbox::Singles) {
  known_.fill(geometry.all_digits());
  candidates_ = known_;
}

void Deduction::show(int constraint) {
  shown_.set(constraint);
  changed_.insert(geometry_->constraints()[constraint].cells.front());
}

void Deduction::settle() {
  while (!changed_.empty()) {
    while (!changed_.empty()) {
      const auto cell = static_cast<Cell>(changed_.lowest());
      changed_.erase(cell);
      if (known_[cell].is_single() && !is_filled(cell)) fill(cell);
      for (const int index : geometry_->constraints_at(cell)) {
        if (shown_[index]) narrow(geometry_->constraints()[index]);
      }
    }
    for (const House& house : board_->houses()) find_hidden_singles(house);
  }
}

void Deduction::learn(Cell cell, DigitSet digits) {
  if ((known_[cell] - digits).empty()) return;
  known_[cell] &= digits;
  candidates_[cell] &= digits;
  changed_.insert(cell);
}

void Deduction::fill(Cell cell) {
  filled_.insert(cell);
  const DigitSet digit = known_[cell];
  for (const Cell peer : board_->peers(cell)) {
    candidates_[peer] -= digit;
    if (keeps_notes_) learn(peer, candidates_[peer]);
  }
}

void Deduction::narrow(const Constraint& constraint) {
  // Kept between calls, since clearing it would take longer than all the rest.
  thread_local Options options;
  const std::span<const Cell> cells = constraint.cells;
  bool is_open = false;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    options[i] = known_[cells[i]];
    is_open |= !options[i].is_single();
  }
  if (!is_open) return;
  constraint.rule->narrow(constraint, std::span(options).first(cells.size()));
  for (std::size_t i = 0; i < cells.size(); ++i) learn(cells[i], options[i]);
}

void Deduction::find_hidden_singles(const House& house) {
  DigitSet once;
  DigitSet twice;
  DigitSet placed;
  for (const Cell cell : house.cells) {
    twice |= once & candidates_[cell];
    once |= candidates_[cell];
    placed |= known_[cell].is_single() ? known_[cell] : DigitSet();
  }
  const DigitSet hidden = once - twice - placed;
  if (hidden.empty() || !(keeps_notes_ || board_->is_scanned_first(house) || (once - placed).is_single()))
    return;
  for (const Cell cell : house.cells) {
    if (const DigitSet own = candidates_[cell] & hidden; !own.empty()) learn(cell, own);
  }
}

}  // namespace gridpress::solve
