#include "generate/deepening.h"

#include <algorithm>
#include <bit>
#include <memory>
#include <queue>
#include <set>
#include <utility>
#include <vector>

#include "grid/boards.h"
#include "logic/grading/grade.h"
#include "solve/bands/band_board.h"
#include "solve/search.h"

namespace gridpress::generate {
namespace {

using BandBoard = bands::Board<bands::OneDigit>;

constexpr Cost kSettlePrice = 400;
constexpr Cost kBandGuessPrice = 500;
constexpr solve::Nodes kDeepBudget = 1000;

/// The deepening starts from the best of so many puzzles of its grid.
constexpr int kFirstDigs = 30;
/// After so much work without a new best, a fresh start is more promising.
constexpr Cost kStaleWork = 250 * kMillisecond;
/// A change that loses more openness is not worth a search.
constexpr int kOpennessLoss = 5;

// A score is the share of false candidates that are not refuted, in thousandths, less these.
constexpr int kPerClue = 15;  ///< Or spare clues would fill the queue with forms of one puzzle.
constexpr int kPerExcessClue = 30;
constexpr int kPerCrowding = 20;

/// Below this share, refuting nearly always goes on to finish the puzzle.
constexpr int kPromisingShare = 850;

template <class Visit>
void for_each_open(const BandBoard& board, Visit visit) {
  const bands::OneDigit open = board.undecided();
  for (int band = 0; band < 3; ++band) {
    for (std::uint32_t rest = open[band]; rest != 0; rest &= rest - 1)
      visit(band * 27 + std::countr_zero(rest));
  }
}

/// Grows with the undecided cells, and is less for those with few candidates, which chains run through.
int openness_of(const BandBoard& board) {
  int openness = 0;
  for_each_open(board, [&](int cell) { openness += std::min(board.candidates(cell).size(), 4) - 1; });
  return openness;
}

/// Counts the givens that share both a box and a line with the orbit's cells. Puzzles with none such are
/// very hard far more often than others.
int crowding_of(const Orbit& orbit, const Digits& givens) {
  int crowding = 0;
  for (const int cell : orbit.cells()) {
    for (int i = 0; i < 3; ++i) {
      for (const int mate : {cell / 3 * 3 + i, cell / 27 * 27 + i * 9 + cell % 9})
        crowding += mate != cell && givens[mate] != kBlank ? 1 : 0;
    }
  }
  return crowding;
}

Digits without_orbit(Digits givens, const Orbit& orbit) {
  for (const Cell cell : orbit.cells()) givens[cell] = kBlank;
  return givens;
}

int given_count(const Digits& givens) { return static_cast<int>(81 - std::ranges::count(givens, kBlank)); }

/// A best-first search among puzzles with one solution, from each to those that differ in one orbit.
class Deepening {
 public:
  Deepening(const Plan& plan, const Draft& full, std::span<const Orbit> orbits,
            const std::function<bool()>& is_cancelled, Cost& cost)
      : plan_(plan),
        clues_(plan.target.clues.value_or(Range<int>{0, 81})),
        full_(full),
        orbits_(orbits.begin(), orbits.end()),
        is_cancelled_(is_cancelled),
        cost_(cost),
        deadline_(cost + kStaleWork),
        search_(solve::make_search(*full.puzzle.geometry)) {}

  std::optional<Draft> run(Rng& rng) {
    for (int dig = 0; dig < kFirstDigs && goes_on(); ++dig) {
      const Digits givens = dug(rng);
      offer(givens, board_of(givens), 0);
    }
    while (!leads_.empty() && goes_on()) {
      const Lead lead = leads_.top();
      leads_.pop();
      vary(lead);
    }
    return std::move(found_);
  }

 private:
  struct Lead {
    int score = 0;
    int openness = 0;
    Digits givens;

    /// No two are equal, so every library's queue has the same order.
    bool operator<(const Lead& other) const {
      return score != other.score ? score < other.score : givens < other.givens;
    }
  };

  bool goes_on() const { return !found_ && cost_ < deadline_ && !is_cancelled_(); }

  /// Draws a pattern without crowding, and digs its cells last.
  Digits dug(Rng& rng) {
    rng.shuffle(orbits_);
    Digits pattern(81, kBlank);
    for (const Orbit& orbit : orbits_) {
      if (crowding_of(orbit, pattern) > 0) continue;
      for (const Cell cell : orbit.cells()) pattern[cell] = full_.solution[cell];
    }
    std::stable_partition(orbits_.begin(), orbits_.end(),
                          [&](const Orbit& orbit) { return pattern[orbit.members[0]] == kBlank; });
    Digits givens = full_.solution;
    for (const Orbit& orbit : orbits_) {
      Digits fewer = without_orbit(givens, orbit);
      if (given_count(fewer) >= clues_.low && has_one_solution(fewer)) givens = std::move(fewer);
    }
    return givens;
  }

  /// Offers each given orbit's removal, and its return with any digits wherever it is no more crowded.
  void vary(const Lead& lead) {
    const int least_openness = lead.openness - kOpennessLoss;
    for (const Orbit& from : orbits_) {
      if (lead.givens[from.members[0]] == kBlank) continue;
      Digits givens = without_orbit(lead.givens, from);
      const BandBoard board = board_of(givens);
      offer(givens, board, least_openness);
      const int crowding = crowding_of(from, givens);
      for (const Orbit& to : orbits_) {
        if (givens[to.members[0]] == kBlank && crowding_of(to, givens) <= crowding)
          offer_fillings(givens, board, to.cells(), least_openness);
      }
    }
  }

  void offer_fillings(Digits& givens, const BandBoard& board, std::span<const Cell> cells,
                      int least_openness) {
    if (!goes_on()) return;
    if (cells.empty()) return offer(givens, board, least_openness);
    const Cell cell = cells.front();
    for (const Digit digit : board.candidates(cell)) {
      BandBoard filled = board;
      filled.restrict_to(cell, DigitSet::of(digit));
      givens[cell] = digit;
      if (settle(filled)) offer_fillings(givens, filled, cells.subspan(1), least_openness);
    }
    givens[cell] = kBlank;
  }

  /// `board` is that of the givens, settled.
  void offer(const Digits& givens, const BandBoard& board, int least_openness) {
    cost_ += kSettlePrice;
    const int clues = given_count(givens);
    const int openness = openness_of(board);
    if (found_ || clues < clues_.low || openness < least_openness) return;
    if (seen_.contains(givens) || !has_one_solution(givens)) return;
    seen_.insert(givens);

    BandBoard rest = board;
    const int share = refute_once(rest);
    if (share >= kPromisingShare && clues <= clues_.high && gets_stuck(rest)) ask_grader(givens);
    const int score = share - penalty_of(givens);
    if (!best_ || score > *best_) {
      best_ = score;
      deadline_ = cost_ + kStaleWork;
    }
    leads_.push({score, openness, givens});
  }

  int penalty_of(const Digits& givens) const {
    const int clues = given_count(givens);
    int penalty = kPerClue * clues + kPerExcessClue * std::max(clues - clues_.high, 0);
    for (const Orbit& orbit : orbits_) {
      if (givens[orbit.members[0]] != kBlank) penalty += kPerCrowding * crowding_of(orbit, givens);
    }
    return penalty;
  }

  /// Strikes all candidates that can be refuted now. Gives the thousandths of the false ones that cannot.
  int refute_once(BandBoard& board) {
    const BandBoard before = board;
    int tried = 0;
    int spared = 0;
    for_each_open(before, [&](int cell) {
      for (const Digit digit : before.candidates(cell) - DigitSet::of(solutions_.front()[cell])) {
        BandBoard assumed = before;
        assumed.restrict_to(cell, DigitSet::of(digit));
        ++tried;
        if (settle(assumed)) {
          ++spared;
        } else {
          board.restrict_to(cell, board.candidates(cell) - DigitSet::of(digit));
        }
      }
    });
    settle(board);
    return 1000 * spared / std::max(tried, 1);
  }

  bool gets_stuck(BandBoard board) {
    while (bands::any(board.undecided())) {
      if (refute_once(board) == 1000) return true;
    }
    return false;
  }

  /// The ladder has steps that refuting lacks, so it may finish the puzzle after all.
  void ask_grader(const Digits& givens) {
    Draft draft{full_.puzzle, solutions_.front()};
    draft.puzzle.givens = givens;
    const logic::Grade grade = logic::grade(draft.puzzle, draft.solution);
    cost_ += prices_for(plan_.kind).grade(grade.rating);
    if (plan_.admits(grade)) found_ = std::move(draft);
  }

  bool has_one_solution(const Digits& givens) {
    solutions_.clear();
    const solve::SearchResult result = search_->count(givens, 2, kDeepBudget, &solutions_);
    cost_ += kBandGuessPrice * (result.nodes + 1);
    return result.solutions == 1 && !result.ran_out;
  }

  BandBoard board_of(const Digits& givens) {
    BandBoard board;
    board.start(bands::cells_by_digit(givens));
    settle(board);
    return board;
  }

  bool settle(BandBoard& board) {
    cost_ += kSettlePrice;
    return board.settle();
  }

  const Plan& plan_;
  Range<int> clues_;
  const Draft& full_;
  std::vector<Orbit> orbits_;
  const std::function<bool()>& is_cancelled_;
  Cost& cost_;
  Cost deadline_;
  std::unique_ptr<solve::Search> search_;
  std::vector<Digits> solutions_;  ///< Of the givens that were last searched.
  std::set<Digits> seen_;
  std::priority_queue<Lead> leads_;
  std::optional<int> best_;
  std::optional<Draft> found_;
};

}  // namespace

bool can_deepen(const Plan& plan) {
  return plan.technique == logic::kTrial && bands::has_bands(*plain_geometry(plan.kind));
}

std::optional<Draft> deepen(const Plan& plan, const Draft& full, std::span<const Orbit> orbits, Rng& rng,
                            const std::function<bool()>& is_cancelled, Cost& cost) {
  return Deepening(plan, full, orbits, is_cancelled, cost).run(rng);
}

}  // namespace gridpress::generate
