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

/// Each cell's box, row and column.
const std::array<OneDigit, 81> kHousemates = [] {
  std::array<OneDigit, 81> mates{};
  for (int a = 0; a < 81; ++a) {
    for (int b = 0; b < 81; ++b) {
      const bool shares_box = a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3;
      if (shares_box || a / 9 == b / 9 || a % 9 == b % 9) mates[a][b / 27] |= 1U << b % 27;
    }
  }
  return mates;
}();

/// The choice that sees the most undecided cells, as guessing there settles the most.
int best_placed(const OneDigit& choices, const OneDigit& undecided) {
  int best = 0;
  for (int band = 0; band < 3; ++band) {
    for (std::uint32_t rest = choices[band]; rest != 0; rest &= rest - 1) {
      const int cell = band * 27 + std::countr_zero(rest);
      const auto seen = std::bit_cast<std::array<std::uint64_t, 2>>(kHousemates[cell] & undecided);
      best = std::max(best, (std::popcount(seen[0]) + std::popcount(seen[1])) * 128 + cell);
    }
  }
  return best % 128;
}

/// With a `differing` cell, solutions must differ there from the run's guide.
template <class Vector>
SearchResult search_bands(const bands::Clues& clues, int differing, SearchRun run) {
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
  std::array<OneDigit, 11> cells_of{};
  for (int band = 0; band < 3; ++band) {
    for (int bit = 0; bit < 27; ++bit) cells_of[givens[band * 27 + bit]][band] |= 1U << bit;
  }
  bands::Clues clues;
  std::copy(cells_of.begin() + 1, cells_of.end(), clues.begin());
  return search_bands<OneDigit>(clues, differing, run);
}

#if defined(__x86_64__)
[[gnu::target("avx2,bmi,bmi2,popcnt"), gnu::flatten]] SearchResult search_with_avx2(const Digits& givens,
                                                                                    int differing,
                                                                                    const SearchRun& run) {
  // The last band is read five cells early, so as not to read past the end.
  const __m256i top = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&givens[0]));
  const __m256i middle = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&givens[27]));
  const __m256i bottom = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&givens[54 - 5]));
  bands::Clues clues{};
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

bool has_bands(const Geometry& geometry) {
  return geometry.has_only_houses() && geometry.size() == 9 && geometry.houses().size() == 27 &&
         geometry.house(0).kind == HouseKind::Box;
}

std::unique_ptr<Search> make_band_search() { return std::make_unique<BandSearch>(); }

}  // namespace gridpress::solve
