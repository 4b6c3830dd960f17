#include "rules/calcudoku/drafts.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "grid/boards.h"
#include "logic/ratings.h"
#include "rules/calcudoku/caging.h"
#include "rules/calcudoku/limits.h"
#include "rules/calcudoku/sketch.h"
#include "rules/calcudoku/techniques.h"

namespace gridpress::calcudoku {
namespace {

using generate::Cost;
using generate::Draft;
using generate::Target;

/// For each cell: of redrawing cages and making a sketch, and of a guess in one.
constexpr Cost kSketchPrice = 200;
constexpr Cost kSketchGuessPrice = 50;
/// Grading with targets against grading without.
constexpr int kTargetGradeFactor = 6;

/// For each cell, before a grid is given up.
constexpr int kRedraws = 20;
/// Cages that cost a sketch more are beyond people.
constexpr int kMostGuesses = 12;
/// In spare candidates.
constexpr int kWeightOfFlaw = 20;

/// A larger cage has more fillings, and so tells less.
CageStyle style_for(const Target& target, int size) {
  const int cells = size * size;
  CageStyle style{{0, 52, 38, 10}, operations_among(target.only_rules), (size + 1) / 4};
  if (target.rating.high < kCombinationsRating) {
    style.sizes = {10, 75, 15, 0};
    style.most_singles = (cells + 8) / 7;
  } else if (target.rating.high < fit_rating(2)) {
    style.sizes = {5, 70, 25, 0};
    style.most_singles = (cells + 12) / 11;
  } else if (target.rating.high < kCageClaimRating) {
    style.sizes = {2, 62, 33, 3};
    style.most_singles = (size + 1) / 3;
  }
  // Beside a larger cage, a 3×3 has no room for four others.
  style.shows_every_operation = size > 3 || target.rating.low <= kOneCombinationRating;
  if (std::ranges::all_of(style.operations, takes_only_pairs)) {
    style.sizes[2] = style.sizes[3] = 0;
    const bool only_divides = style.operations.front() == Operation::Divide;
    style.most_singles += only_divides ? cells / 6 + 1 : cells / 16 + 1;
  }
  return style;
}

/// Climbs towards cages that the target's steps solve, and from there towards harder ones.
class CageFitter {
 public:
  CageFitter(const Draft& full, const Target& target, Rng& rng, Cost& cost)
      : full_(full),
        board_(*full.puzzle.geometry),
        ratings_(target.rating),
        rng_(rng),
        cost_(cost),
        style_(style_for(target, board_.size())),
        cages_(board_, full.solution, style_, rng) {}

  std::optional<std::vector<Constraint>> run() {
    for (int left = kRedraws * board_.cell_count(); !best_.is_right(); --left) {
      if (left == 0) return std::nullopt;
      cages_.redraw_at(best_.open.empty() ? static_cast<Cell>(rng_.below(board_.cell_count()))
                                          : best_.open[rng_.below(std::ssize(best_.open))]);
      const int flaws = cages_.flaws();
      std::optional<Standing> next = flaws <= best_.flaws ? judge(flaws) : std::nullopt;
      if (next && next->distance() <= best_.distance()) {
        best_ = std::move(*next);
      } else {
        cages_.undo();
      }
    }
    return cages_.constraints();
  }

 private:
  struct Standing {
    int flaws = 0;
    int spare = 0;             ///< The candidates that the target's steps leave over.
    std::vector<Cell> open{};  ///< The cells that have those.
    bool is_too_easy = false;

    int distance() const { return kWeightOfFlaw * flaws + spare; }
    bool is_right() const { return distance() == 0 && !is_too_easy; }
  };

  /// Nothing if the cages are a step back.
  std::optional<Standing> judge(int flaws) {
    cost_ += kSketchPrice * board_.cell_count();
    Sketch sketch(cages_, board_.size());
    sketch.advance(logic::below(ratings_.low));
    if (best_.distance() == 0 && !Sketch::has_step_within(ratings_)) return judge_beyond(sketch);
    if (sketch.spare_count() == 0) return Standing{.flaws = flaws, .is_too_easy = true};
    if (Sketch::has_step_within(ratings_)) sketch.advance(ratings_.high);
    Standing standing{.flaws = flaws, .spare = sketch.spare_count()};
    for (int cell = 0; cell < board_.cell_count(); ++cell) {
      if (sketch.is_open(cell)) standing.open.push_back(cell);
    }
    return standing;
  }

  /// Where only the grader knows the target's steps. Cages with a second solution count as too hard.
  std::optional<Standing> judge_beyond(Sketch sketch) {
    int left = kMostGuesses;
    const bool is_proved = sketch.proves(full_.solution, left);
    const int guesses = kMostGuesses - left;
    cost_ += kSketchGuessPrice * board_.cell_count() * guesses;
    if (!is_proved) return std::nullopt;
    // What one guess settles hardly ever takes a chain, and the grader would be slower to say so.
    if (guesses <= (ratings_.low < logic::kChainRating ? 0 : 1)) return Standing{.is_too_easy = true};

    const Puzzle puzzle{with_constraints(board_, cages_.constraints()), Digits(full_.solution.size())};
    const std::optional<logic::Grade> grade = logic::grade_up_to(puzzle, full_.solution, ratings_.high);
    cost_ +=
        kTargetGradeFactor * generate::prices_for(board_.kind()).grade(grade ? grade->rating : ratings_.high);
    if (!grade) return std::nullopt;
    return Standing{.is_too_easy = grade->rating < ratings_.low};
  }

  const Draft& full_;
  const Geometry& board_;
  Range<logic::Rating> ratings_;
  Rng& rng_;
  Cost& cost_;
  CageStyle style_;
  Caging cages_;
  /// Anything beats it at first.
  Standing best_{.flaws = kMaxCells};
};

}  // namespace

std::optional<Draft> fitted_draft(const Draft& full, const Target& target, Rng& rng, Cost& cost) {
  std::optional<std::vector<Constraint>> cages = CageFitter(full, target, rng, cost).run();
  if (!cages) return std::nullopt;
  const bool wants_givens = target.clues && target.clues->low > 0;
  return Draft{{with_constraints(*full.puzzle.geometry, std::move(*cages)),
                wants_givens ? full.solution : Digits(full.solution.size())},
               full.solution};
}

}  // namespace gridpress::calcudoku
