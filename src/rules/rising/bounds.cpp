#include "rules/rising/bounds.h"

namespace gridpress::rising {

Bounds::Bounds(const logic::Board& board, const Rule& rule, Side side) : board_(board), side_(side) {
  const Digits& digits = board.digits();
  for (int cell = 0; cell < board.cell_count(); ++cell) {
    allowed_[cell] = digits[cell] == kBlank ? board.geometry().all_digits() : DigitSet::of(digits[cell]);
  }
  for (bool has_moved = true; has_moved;) {
    has_moved = false;
    for_each_link(board.geometry(), rule, side, [&](const Link& link) {
      if (digits[link.to] != kBlank) return;
      const DigitSet from = allowed_[link.from];
      const DigitSet left = from.empty() ? from : allowed_[link.to] & past(outermost(from, side), side);
      if (left == allowed_[link.to]) return;
      allowed_[link.to] = left;
      tightest_[link.to] = link;
      has_moved = true;
    });
  }
}

Chain Bounds::chain_to(Cell cell) const {
  Chain chain{side_};
  for (; binds(cell); cell = tightest_[cell].from) chain.links.push_back(tightest_[cell]);
  chain.start = outermost(allowed_[cell], side_);
  chain.starts_filled = board_.digits()[cell] != kBlank;
  return chain;
}

}  // namespace gridpress::rising
