#include "rules/calcudoku/sketch.h"

#include <tuple>
#include <utility>

#include "logic/board/sets.h"
#include "rules/calcudoku/techniques.h"

namespace gridpress::calcudoku {

Sketch::Sketch(const Caging& cages, int size) : cages_(&cages), size_(size) {
  candidates_.fill(DigitSet::up_to(size));
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column)
      lines_[row * size + column] = 1U << row | 1U << (size + column);
  }
}

bool Sketch::has_step_within(Range<logic::Rating> ratings) {
  return std::ranges::any_of(
      std::array{kOneCombinationRating, kCombinationsRating, fit_rating(2), fit_rating(3), kCageClaimRating},
      [&](logic::Rating rating) { return ratings.contains(rating); });
}

void Sketch::advance(logic::Rating ceiling) {
  ceiling_ = ceiling;
  if (ceiling < kOneCombinationRating) return;
  for (int cell = 0; cell < size_ * size_; ++cell) {
    if (is_open(cell)) due_cages_.insert(cages_->head_of(cell));
  }
  settle();
}

int Sketch::spare_count() const {
  int count = 0;
  for (int cell = 0; cell < size_ * size_; ++cell) count += logic::count_bits(candidates_[cell].bits()) - 1;
  return count;
}

bool Sketch::proves(const Digits& solution, int& guesses) {
  while (settle()) {
    Cell best = 0;
    int fewest = kLargestSize + 1;
    bool is_astray = false;
    for (int cell = 0; cell < size_ * size_; ++cell) {
      is_astray |= !candidates_[cell].contains(solution[cell]);
      const int count = logic::count_bits(candidates_[cell].bits());
      if (count > 1 && count < fewest) std::tie(best, fewest) = std::pair(cell, count);
    }
    if (fewest > kLargestSize) return !is_astray;
    if (--guesses < 0) return false;
    const DigitSet guess = DigitSet::of((candidates_[best] - DigitSet::of(solution[best])).lowest());
    Sketch guessed = *this;
    guessed.keep(best, guess);
    if (!guessed.proves(solution, guesses)) return false;
    keep(best, candidates_[best] - guess);
  }
  return true;
}

/// False at a contradiction.
bool Sketch::settle() {
  while (!is_broken_ && (due_lines_ != 0 || !due_cages_.empty())) {
    std::exchange(due_cages_, {}).all_of([&](int head) {
      use_cage(cages_->cage_at(head));
      return !is_broken_;
    });
    while (due_lines_ != 0 && !is_broken_) {
      for (const int line : logic::Bits{std::exchange(due_lines_, 0)}) use_line(line);
    }
  }
  return !is_broken_;
}

inline void Sketch::keep(Cell cell, DigitSet digits) {
  if ((candidates_[cell] - digits).empty()) return;
  candidates_[cell] &= digits;
  is_broken_ |= candidates_[cell].empty();
  due_lines_ |= lines_at(cell);
  due_cages_.insert(cages_->head_of(cell));
}

void Sketch::use_line(int line) {
  const int first = cell_of(line, 0);
  const int stride = cell_of(line, 1) - first;
  const int end = first + size_ * stride;
  std::uint32_t once = 0;
  std::uint32_t twice = 0;
  std::uint32_t placed = 0;
  std::uint32_t clashes = 0;
  for (int cell = first; cell != end; cell += stride) {
    const std::uint32_t digits = candidates_[cell].bits();
    const std::uint32_t single = digits * static_cast<std::uint32_t>((digits & (digits - 1)) == 0);
    clashes |= placed & single;
    placed |= single;
    twice |= once & digits;
    once |= digits;
  }
  is_broken_ |= clashes != 0 || once != DigitSet::up_to(size_).bits();
  const DigitSet hidden = DigitSet::from_bits(once & ~twice & ~placed);
  if (hidden.empty() && (placed & twice) == 0) return;
  for (int cell = first; cell != end; cell += stride) {
    if (!is_open(cell)) continue;
    const DigitSet own = candidates_[cell] & hidden;
    keep(cell, own.empty() ? DigitSet::from_bits(~placed) : DigitSet::of(own.lowest()));
  }
}

void Sketch::use_cage(const DrawnCage& cage) {
  Packed options = 0;
  Packed open = 0;
  int open_count = 0;
  for (std::size_t i = 0; i < cage.count; ++i) {
    options |= packed(candidates_[cage.members[i]], i);
    const bool is_unfilled = is_open(cage.members[i]);
    open |= is_unfilled ? whole_cell(i) : 0;
    open_count += static_cast<int>(is_unfilled);
  }
  Packed kept = 0;
  if (fit_rating(open_count) <= ceiling_) {
    kept = fitted(*cage.fillings, options);
    if (open_count > 1 && kCageClaimRating <= ceiling_) claim_digits(cage, options);
  } else {
    const DigitUse use = digit_use(*cage.fillings, options | open, open);
    if (!use.has_one_combination() && ceiling_ < kCombinationsRating) return;
    kept = everywhere(use.in_some) | ~open;
  }
  if ((options & ~kept) == 0) return;
  for (std::size_t i = 0; i < cage.count; ++i) keep(cage.members[i], digits_at(kept, i));
}

void Sketch::claim_digits(const DrawnCage& cage, Packed options) {
  std::uint32_t once = 0;
  std::uint32_t twice = 0;
  for (const Cell cell : cage.cells()) {
    if (!is_open(cell)) continue;
    twice |= once & lines_at(cell);
    once |= lines_at(cell);
  }
  for (const int line : logic::Bits{twice}) {
    Packed inside = 0;
    for (std::size_t i = 0; i < cage.count; ++i) {
      if ((lines_at(cage.members[i]) >> line & 1) != 0) inside |= whole_cell(i);
    }
    const DigitSet claimed = digit_use(*cage.fillings, options, inside).in_all;
    if (claimed.empty()) continue;
    for (int slot = 0; slot < size_; ++slot) {
      const Cell cell = cell_of(line, slot);
      if (cages_->head_of(cell) != cage.members.front()) keep(cell, candidates_[cell] - claimed);
    }
  }
}

}  // namespace gridpress::calcudoku
