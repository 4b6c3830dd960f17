#include "solve/bands/band_search.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>

#include "solve/bands/band_board.h"
#include "solve/search_run.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace gridpress::solve {
namespace {

using bands::OneDigit;

constexpr int kNoCell = -1;

/// The choice that sees the most undecided cells, as guessing there settles the most.
int best_placed(const OneDigit& choices, const OneDigit& undecided) {
  int best = 0;
  for (int band = 0; band < 3; ++band) {
    for (std::uint32_t rest = choices[band]; rest != 0; rest &= rest - 1) {
      const int cell = band * 27 + std::countr_zero(rest);
      const auto& [box, row, column] = bands::kHousemates[cell];
      const auto seen = std::bit_cast<std::array<std::uint64_t, 2>>((box | row | column) & undecided);
      best = std::max(best, (std::popcount(seen[0]) + std::popcount(seen[1])) * 128 + cell);
    }
  }
  return best % 128;
}

/// With a `differing` cell, solutions must differ there from the run's guide.
template <class Vector>
SearchResult search_bands(const bands::ByDigit& clues, int differing, SearchRun run) {
  std::array<bands::Board<Vector>, 82> path;
  bands::Board<Vector>* board = path.data();
  board->start(clues);
  if (differing != kNoCell) {
    board->restrict_to(differing, DigitSet::up_to(9) - DigitSet::of((*run.guide)[differing]));
  }
  for (;;) {
    if (board->settle()) {
      if (bands::any(board->undecided())) {
        if (!run.count_guess()) break;
        const int cell = best_placed(board->least_undecided(), board->undecided());
        const DigitSet digits = board->candidates(cell);
        const DigitSet guess = DigitSet::of(run.pick(cell, digits));
        board[1] = board[0];
        board[0].restrict_to(cell, digits - guess);
        board[1].restrict_to(cell, guess);
        ++board;
        continue;
      }
      if (run.wants_solution()) board->write(run.first->emplace_back());
      if (!run.count_solution()) break;
    }
    if (board == path.data()) break;
    --board;
  }
  return run.result;
}

[[gnu::flatten]] SearchResult search_portably(const Digits& givens, int differing, const SearchRun& run) {
  return search_bands<OneDigit>(bands::cells_by_digit(givens), differing, run);
}

#if defined(__x86_64__)
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] SearchResult search_with_avx2(const Digits& givens,
                                                                                    int differing,
                                                                                    const SearchRun& run) {
  // The last band is read five cells early, so as not to read past the end.
  const __m256i top = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&givens[0]));
  const __m256i middle = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&givens[27]));
  const __m256i bottom = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&givens[54 - 5]));
  bands::ByDigit clues;
#pragma GCC unroll 9
  for (int digit = 1; digit <= 9; ++digit) {
    const __m256i wanted = _mm256_set1_epi8(static_cast<char>(digit));
    const std::uint32_t in_top = _mm256_movemask_epi8(_mm256_cmpeq_epi8(top, wanted));
    const std::uint32_t in_middle = _mm256_movemask_epi8(_mm256_cmpeq_epi8(middle, wanted));
    const std::uint32_t in_bottom = _mm256_movemask_epi8(_mm256_cmpeq_epi8(bottom, wanted));
    clues[digit - 1] = OneDigit{in_top, in_middle, in_bottom >> 5, 0} & bands::kBand;
  }
  return search_bands<bands::TwoDigits>(clues, differing, run);
}
#endif

std::atomic<bool> prefers_portable = false;

SearchResult search_9x9(const Digits& givens, int differing, const SearchRun& run) {
#if defined(__x86_64__)
  static const bool has_avx2 = best_instructions() == Instructions::Avx2;
  if (has_avx2 && !prefers_portable) return search_with_avx2(givens, differing, run);
#endif
  return search_portably(givens, differing, run);
}

class BandSearch final : public Search {
 public:
  SearchResult count(const Digits& givens, std::int64_t limit, Nodes budget,
                     std::vector<Digits>* first) override {
    return search_9x9(givens, kNoCell, {.limit = limit, .budget = budget, .first = first});
  }

  SearchResult find_other(const Digits& givens, const Digits& solution, Cell cell, Nodes budget) override {
    return search_9x9(givens, cell, {.budget = budget, .guide = &solution});
  }

  SearchResult fill(Rng& rng, Nodes budget, Digits& grid) override {
    // The boxes on a diagonal share no house, so they can be dealt without a search.
    grid.assign(81, kBlank);
    std::array<Digit, 9> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
    for (const int corner : {0, 30, 60}) {
      rng.shuffle(digits);
      for (int i = 0; i < 9; ++i) grid[corner + i / 3 * 9 + i % 3] = digits[i];
    }
    found_.clear();
    const SearchResult result = search_9x9(grid, kNoCell, {.budget = budget, .first = &found_, .rng = &rng});
    if (!found_.empty()) grid.swap(found_.front());
    return result;
  }

 private:
  std::vector<Digits> found_;
};

}  // namespace

Instructions best_instructions() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) return Instructions::Avx2;
#endif
  return Instructions::Portable;
}

void use_instructions(Instructions instructions) {
  prefers_portable = instructions == Instructions::Portable;
}

std::unique_ptr<Search> make_band_search() { return std::make_unique<BandSearch>(); }

}  // namespace gridpress::solve
