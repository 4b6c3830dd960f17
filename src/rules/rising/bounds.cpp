#include "rules/rising/bounds.h"

namespace gridpress::rising {

Bounds::Bounds(const logic::Board& board, const Rule& rule, Side side) : board_(board), side_(side) {
  const std::span<const Digit> digits = board.digits();
  const DigitSet all = board.geometry().all_digits();
  for (std::size_t cell = 0; cell < digits.size(); ++cell)
    allowed_[cell] = digits[cell] == kBlank ? all : DigitSet::of(digits[cell]);
  thread_local std::vector<Link> open;  // Kept, so as not to allocate at every step.
  open.clear();
  for_each_link(board.geometry(), rule, side, [&](const Link& link) {
    if (digits[link.to] == kBlank) open.push_back(link);
  });
  for (bool has_moved = true; has_moved;) {
    has_moved = false;
    for (const Link& link : open) {
      const DigitSet from = allowed_[link.from];
      const DigitSet left = from.empty() ? from : allowed_[link.to] & past(outermost(from, side), side);
      if (left == allowed_[link.to]) continue;
      allowed_[link.to] = left;
      tightest_[link.to] = link;
      has_moved = true;
    }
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
