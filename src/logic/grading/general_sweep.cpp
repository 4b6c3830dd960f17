#include "logic/grading/general_sweep.h"

#include <bit>
#include <span>

namespace gridpress::logic {

GeneralSweep::GeneralSweep(const Puzzle& puzzle)
    : geometry_(puzzle.geometry.get()),
      digits_(puzzle.givens.size()),
      empty_(digits_.size()),
      candidates_(digits_.size(), geometry_->all_digits().bits()),
      tallies_(geometry_->houses().size(), {.missing = geometry_->all_digits().bits()}) {
  for (const House& house : geometry_->houses())
    block_count_ += static_cast<int>(geometry_->is_scanned_first(house));
  std::size_t empty = 0;
  for (std::size_t cell = 0; cell < digits_.size(); ++cell) {
    write(cell, 1U << puzzle.givens[cell] >> 1);
    empty_[empty] = cell;
    empty += static_cast<int>(puzzle.givens[cell] == kBlank);
  }
  empty_.resize(empty);
}

/// With no bit it changes nothing, which spares the callers a branch that no processor can predict.
inline void GeneralSweep::write(Cell cell, std::uint32_t digit_bit) {
  for (const HouseId house : geometry_->houses_of(cell)) tallies_[house].missing &= ~digit_bit;
  digits_[cell] = static_cast<Digit>(std::bit_width(digit_bit << 1 | 1) - 1);
}

void GeneralSweep::count_places(Singles singles) {
  for (const std::span<const Cell> group : geometry_->peer_groups()) {
    std::uint32_t placed = 0;
    for (const Cell cell : group) placed |= 1U << digits_[cell] >> 1;
    for (const Cell cell : group) candidates_[cell] &= ~placed;
  }
  for (const Cell cell : empty_) {
    const auto houses = geometry_->houses_of(cell);
    std::uint32_t candidates = candidates_[cell];
    for (const HouseId house : houses) candidates &= tallies_[house].missing;
    candidates_[cell] = candidates;
    for (const HouseId house : houses) {
      tallies_[house].twice |= tallies_[house].once & candidates;
      tallies_[house].once |= candidates;
    }
  }
  const bool in_any_house = singles == Singles::Hidden || singles == Singles::All;
  const int searched = in_any_house                         ? static_cast<int>(tallies_.size())
                       : singles == Singles::HiddenInBlocks ? block_count_
                                                            : 0;
  int house = 0;
  for (HouseDigits& tally : tallies_) {
    const bool counts = house++ < searched || (tally.missing & (tally.missing - 1)) == 0;
    tally = {.missing = tally.missing, .hidden = counts ? tally.once & ~tally.twice : 0};
  }
}

Round GeneralSweep::fill_round(Singles singles) {
  count_places(singles);
  const bool takes_naked = singles >= Singles::Naked;
  Round round{.empty = empty_count()};
  std::size_t kept = 0;
  for (const Cell cell : empty_) {
    const std::uint32_t candidates = candidates_[cell];
    const bool is_naked = (candidates & (candidates - 1)) == 0;
    std::uint32_t in_block = 0;
    std::uint32_t forced = is_naked && takes_naked ? candidates : 0;
    for (const HouseId house : geometry_->houses_of(cell)) {
      forced |= tallies_[house].hidden;
      in_block |= house < block_count_ ? tallies_[house].hidden : 0;
    }
    forced &= candidates;
    write(cell, forced);
    round.naked += static_cast<int>(is_naked);
    round.hidden_in_blocks += static_cast<int>((in_block & candidates) != 0);
    empty_[kept] = cell;
    kept += static_cast<int>(forced == 0);
  }
  empty_.resize(kept);
  round.filled = round.empty - empty_count();
  return round;
}

bool GeneralSweep::finish(Singles singles) {
  while (!empty_.empty() && fill_round(singles).filled > 0) {
  }
  return empty_.empty();
}

void GeneralSweep::place(Cell cell, Digit digit) {
  write(cell, DigitSet::of(digit).bits());
  std::erase(empty_, cell);
}

}  // namespace gridpress::logic
