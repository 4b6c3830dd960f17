#include "rules/killer/sums.h"

#include <cstdint>
#include <vector>

namespace gridpress::killer {
namespace {

constexpr int kMaxSum = kMaxSumDigit * (kMaxSumDigit + 1) / 2;

/// Hands the digits of a combination out to cells in every way, and notes who can get which.
class Permuter {
 public:
  Permuter(std::span<const DigitSet> options, SumFit& fit) : options_(options), fit_(fit) {}

  /// Whether `digits` can go to the cells from `first` on, one each.
  bool hand_out(DigitSet digits, std::size_t first = 0) {
    const DigitSet choices = digits & options_[first];
    if (first + 1 == options_.size()) {
      fit_.options[first] |= choices;
      return !choices.empty();
    }
    // The number of digits tells `first`, so the digits alone name a state, for all combinations.
    const std::uint32_t word = digits.bits() / 64;
    const std::uint64_t bit = std::uint64_t{1} << digits.bits() % 64;
    if ((tried_[word] & bit) == 0) {
      tried_[word] |= bit;
      for (const Digit digit : choices) {
        if (!hand_out(digits - DigitSet::of(digit), first + 1)) continue;
        fit_.options[first].insert(digit);
        fits_[word] |= bit;
      }
    }
    return (fits_[word] & bit) != 0;
  }

 private:
  /// A bit for each set of digits.
  using Marks = std::array<std::uint64_t, (1 << kMaxSumDigit) / 64>;

  std::span<const DigitSet> options_;
  SumFit& fit_;
  Marks tried_{};
  Marks fits_{};
};

}  // namespace

std::span<const DigitSet> combinations(int count, int sum) {
  using Table = std::array<std::array<std::vector<DigitSet>, kMaxSum + 1>, kMaxSumDigit + 1>;
  static const Table table = [] {
    Table made;
    for (std::uint32_t bits = 0; bits < 1U << kMaxSumDigit; ++bits) {
      const DigitSet digits = DigitSet::from_bits(bits);
      int total = 0;
      for (const Digit digit : digits) total += digit;
      made[digits.size()][total].push_back(digits);
    }
    return made;
  }();
  if (count > kMaxSumDigit || sum < 0 || sum > kMaxSum) return {};
  return table[count][sum];
}

CageRest rest_of(const Cage& cage, const Digits& digits, int size) {
  CageRest rest{.sum = cage.value};
  DigitSet unused = DigitSet::up_to(size);
  for (const Cell cell : cage.cells) {
    if (digits[cell] == kBlank) {
      ++rest.open_cells;
    } else {
      rest.sum -= digits[cell];
      unused.erase(digits[cell]);
    }
  }
  for (const DigitSet combination : combinations(rest.open_cells, rest.sum)) {
    if (!(combination - unused).empty()) continue;
    ++rest.combination_count;
    rest.digits |= combination;
  }
  return rest;
}

SumFit fit_distinct(std::span<const DigitSet> options, int sum, DigitSet wanted) {
  DigitSet offered;
  for (const DigitSet option : options) {
    offered |= option;
    wanted |= option.is_single() ? option : DigitSet();
  }
  SumFit fit{.needed = offered};
  Permuter permuter(options, fit);
  for (const DigitSet digits : combinations(static_cast<int>(options.size()), sum)) {
    if (!((digits - offered) | (wanted - digits)).empty()) continue;
    // Handing out is the costly part, so a combination that cannot fit or adds nothing is passed over.
    DigitSet news = fit.needed - digits;
    bool may_fit = true;
    for (std::size_t i = 0; i < options.size(); ++i) {
      may_fit &= !(options[i] & digits).empty();
      news |= (options[i] & digits) - fit.options[i];
    }
    if (may_fit && !news.empty() && permuter.hand_out(digits)) fit.needed &= digits;
  }
  return fit;
}

SumFit fit_repeating(std::span<const DigitSet> options, int sum) {
  SumFit fit;
  if (sum < 0 || sum >= 64) return fit;
  // Bit n of `before[i]` says that the cells before i can add up to n.
  std::array<std::uint64_t, kMaxSumDigit + 1> before{1};
  for (std::size_t i = 0; i < options.size(); ++i) {
    for (const Digit digit : options[i]) before[i + 1] |= before[i] << digit;
  }
  // Going back, `goals` holds the totals so far from which the later cells reach the sum.
  std::uint64_t goals = std::uint64_t{1} << sum;
  for (std::size_t i = options.size(); i-- > 0;) {
    std::uint64_t earlier_goals = 0;
    for (const Digit digit : options[i]) {
      const std::uint64_t starts = goals >> digit & before[i];
      if (starts != 0) fit.options[i].insert(digit);
      earlier_goals |= starts;
    }
    goals = earlier_goals;
  }
  return fit;
}

}  // namespace gridpress::killer
