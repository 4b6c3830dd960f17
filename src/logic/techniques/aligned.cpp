#include "logic/techniques/aligned.h"

#include <algorithm>
#include <array>
#include <utility>

#include "logic/techniques/patterns.h"

// Two or three cells, the pivots, cannot use up all the digits of a cell that sees them all: a witness.
// A candidate of a pivot goes if no choice for the other pivots gets around that.
namespace gridpress::logic {
namespace {

class AlignedSearch {
 public:
  AlignedSearch(const Board& board, std::size_t count, Technique technique, Rating rating)
      : board_(board), count_(count), technique_(technique), rating_(rating) {}

  Steps run() && {
    for (std::size_t count = 2; count <= count_; ++count)
      small_ |= cells_with_count(board_, static_cast<int>(count));
    for (int cell = 0; cell < board_.cell_count(); ++cell) add_pivot(cell, small_);
    return std::move(steps_);
  }

 private:
  const CellSet& peers(Cell cell) const { return board_.topology().peers(cell); }

  void add_pivot(Cell pivot, const CellSet& earlier_witnesses) {
    if (board_.candidates(pivot).empty()) return;
    const CellSet witnesses = earlier_witnesses & peers(pivot);
    pivots_.push_back(pivot);
    if (pivots_.size() == count_) {
      if (count_ == 2 || is_connected()) conclude(witnesses);
    } else {
      for (const Cell next : seeing_two(witnesses)) {
        if (next > pivot) add_pivot(next, witnesses);
      }
    }
    pivots_.pop_back();
  }

  CellSet seeing_two(const CellSet& cells) const {
    CellSet one;
    CellSet two;
    for (const Cell cell : cells) {
      two |= one & peers(cell);
      one |= peers(cell);
    }
    return two;
  }

  /// The scale counts a triple only if one pivot could itself be a witness to another.
  bool is_connected() const {
    return std::ranges::any_of(pivots_, [&](Cell a) {
      return small_.contains(a) && std::ranges::any_of(pivots_, [&](Cell b) { return peers(a).contains(b); });
    });
  }

  void conclude(const CellSet& witnesses) {
    stakes_.clear();
    for (const Cell witness : witnesses) stakes_.push_back(board_.candidates(witness));
    possible_ = {};
    choose(0, {});

    std::vector<Candidate> eliminations;
    DigitSet digits;
    for (std::size_t i = 0; i < count_; ++i) {
      digits |= board_.candidates(pivots_[i]);
      for (const Digit digit : board_.candidates(pivots_[i]) - possible_[i])
        eliminations.push_back({pivots_[i], digit});
    }
    if (eliminations.empty()) return;
    steps_.push_back({.technique = technique_,
                      .rating = rating_,
                      .eliminations = std::move(eliminations),
                      .evidence = AlignedExclusion{digits, pivots_, witnesses.to_vector()}});
  }

  /// Marks the digits of pivot `i` and later ones that complete the choices so far. True if there are any.
  bool choose(std::size_t i, DigitSet taken) {
    DigitSet options = board_.candidates(pivots_[i]);
    for (const DigitSet stake : stakes_) {
      if ((stake - taken).is_single()) options -= stake - taken;
    }
    for (std::size_t j = 0; j < i; ++j) {
      if (peers(pivots_[i]).contains(pivots_[j])) options.erase(chosen_[j]);
    }
    if (i + 1 < count_) {
      for (const Digit digit : options) {
        chosen_[i] = digit;
        if (!choose(i + 1, taken | DigitSet::of(digit))) options.erase(digit);
      }
    }
    possible_[i] |= options;
    return !options.empty();
  }

  const Board& board_;
  std::size_t count_;
  Technique technique_;
  Rating rating_;
  CellSet small_;  ///< The cells with few enough candidates to be a witness.
  std::vector<Cell> pivots_;
  std::vector<DigitSet> stakes_;  ///< The witnesses' candidates.
  std::array<Digit, 3> chosen_{};
  std::array<DigitSet, 3> possible_{};
  Steps steps_;
};

}  // namespace

Steps find_aligned_pairs(const Board& board) {
  return AlignedSearch(board, 2, kAlignedPairExclusion, {62}).run();
}
Steps find_aligned_triples(const Board& board) {
  return AlignedSearch(board, 3, kAlignedTripleExclusion, {75}).run();
}

}  // namespace gridpress::logic
