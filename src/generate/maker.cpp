#include "generate/maker.h"

#include <utility>

#include "generate/hunt.h"
#include "generate/marks.h"
#include "generate/pruning.h"
#include "logic/ratings.h"

namespace gridpress::generate {
namespace {

/// How long a climb goes on for the sake of fewer clues, once the puzzle would do.
constexpr Cost kClimbAllowance = 20 * kMillisecond;

/// How many times a draft's own price may be spent on digging it.
constexpr int kDiggingPerDraft = 20;

/// Most levels past singles take several tries, and the same givens serve for a few.
constexpr int kMarkTries = 4;

/// In a climb some removals would take for ever, and those that take more than a few guesses leave the puzzle
/// too hard.
solve::Nodes removal_budget(const Target& target) {
  if (!target.climbs) return kGuessesPerRemoval;
  return target.rating.high < logic::kStrongLinksRating ? 4 : 30;
}

/// The strongest toolbox that finishes none of the target's puzzles.
std::optional<solve::Toolbox> outclassed_toolbox(const Target& target) {
  using logic::Tier;
  using solve::Toolbox;
  const logic::Rating floor = target.rating.low;
  if (floor > logic::kClaimingRating || target.tier.low > Tier::LockedCandidates)
    return Toolbox::LockedCandidates;
  if (floor > logic::kNakedSingleRating || target.tier.low > Tier::Singles) return Toolbox::Singles;
  if (target.tier.low > Tier::NakedSingles) return Toolbox::NakedSingles;
  if (floor > logic::kBlockSingleRating) return Toolbox::BlockSingles;
  return std::nullopt;
}

}  // namespace

Maker::Maker(const Plan& plan, std::vector<Orbit> orbits, std::function<bool()> is_cancelled)
    : plan_(plan),
      prices_(prices_for(plan.kind)),
      orbits_(std::move(orbits)),
      is_cancelled_(std::move(is_cancelled)),
      digger_(removal_budget(plan.target), prices_, cost_) {}

std::optional<logic::GradedPuzzle> Maker::attempt(Rng& rng) {
  const Cost start = cost_;
  cost_ += prices_.draft;
  const std::optional<Draft> draft = make_draft(plan_.kind, plan_.target, rng, cost_);
  if (!draft) return std::nullopt;
  if (plan_.hunts) return hunt_from(*draft, rng);
  // A draft serves for one puzzle, but a dig that fails need not waste it.
  const Cost limit = cost_ + (cost_ - start) * kDiggingPerDraft;
  std::optional<logic::GradedPuzzle> made = dig_from(*draft, rng);
  while (!made && cost_ < limit && draft->puzzle.clue_count() > 0) made = dig_from(*draft, rng);
  return made;
}

std::optional<logic::GradedPuzzle> Maker::dig_from(const Draft& draft, Rng& rng) {
  const Target& target = plan_.target;
  const bool has_marks_to_dig = has_marks(*draft.puzzle.geometry);
  rng.shuffle(orbits_);
  const int goal = clue_goal(rng);
  if (target.prunes) {
    Draft pruned = draft;
    prune_givens(pruned, orbits_, goal, target, cost_);
    digger_.start(pruned);
  } else {
    digger_.start(draft);
    dig(goal);
  }
  // Marks can make a puzzle harder more cheaply, so pruned givens are only brought into their range.
  const bool leaves_it_to_marks = target.prunes && target.clues && has_marks_to_dig;
  if (target.climbs) climb(leaves_it_to_marks ? target.clues->high : goal);

  if (!plan_.admits_clues(digger_.clue_count())) return std::nullopt;
  if (!has_marks_to_dig)
    return is_plainly_too_easy() ? std::nullopt : accepted(digger_.puzzle(), grade(digger_.puzzle()));
  std::optional<logic::GradedPuzzle> made = dig_marks(rng);
  for (int tries = 1; !made && leaves_it_to_marks && tries < kMarkTries; ++tries) made = dig_marks(rng);
  return made;
}

std::optional<logic::GradedPuzzle> Maker::hunt_from(const Draft& draft, Rng& rng) {
  const std::optional<Draft> found = hunt(plan_, draft, orbits_, rng, is_cancelled_, cost_);
  if (!found) return std::nullopt;
  digger_.start(*found);
  std::optional<logic::GradedPuzzle> made = accepted(digger_.puzzle(), grade(digger_.puzzle()));
  // A hunt leaves clues that are not needed.
  rng.shuffle(orbits_);
  const int goal = clue_goal(rng);
  for (const Orbit& orbit : orbits_) {
    if (digger_.clue_count() <= goal || is_cancelled()) break;
    if (!may_remove(orbit) || !digger_.try_remove(orbit, solve::Toolbox::Search)) continue;
    if (std::optional<logic::GradedPuzzle> leaner = accepted(digger_.puzzle(), grade(digger_.puzzle()))) {
      made = std::move(leaner);
    } else {
      digger_.put_back(orbit);
    }
  }
  return made;
}

int Maker::clue_goal(Rng& rng) const {
  const std::optional<Range<int>>& clues = plan_.target.clues;
  return clues ? rng.between(clues->low, clues->high) : 0;
}

std::optional<logic::GradedPuzzle> Maker::dig_marks(Rng& rng) {
  const Target& target = plan_.target;
  std::vector<int> marks = telling_marks(digger_.puzzle(), rng);
  if (target.prunes) {
    const bool is_finished = prune_marks({digger_.puzzle(), digger_.solution()}, marks, target, cost_);
    if (is_finished && target.rating.low > logic::kNakedSingleRating) return std::nullopt;
  }
  // Pruning cannot aim between its two toolboxes.
  if (!target.prunes || (target.climbs && target.toolbox < solve::Toolbox::Singles)) climb_marks(marks);
  const Puzzle puzzle = with_marks(digger_.puzzle(), marks);
  return accepted(puzzle, grade(puzzle));
}

void Maker::climb_marks(std::vector<int>& marks) {
  const Cost enough = cost_ + kClimbAllowance;
  bool would_do = false;
  for (const int mark : std::vector(marks)) {
    if (std::ssize(marks) <= plan_.target.fewest_marks || (would_do && cost_ > enough) || is_cancelled())
      return;
    std::vector<int> fewer = marks;
    std::erase(fewer, mark);
    const Puzzle trial = with_marks(digger_.puzzle(), fewer);
    cost_ += prices_.draft;
    // The search must find the solution as well as rule out all others.
    if (solve::count_solutions(trial, 2, 2 * removal_budget(plan_.target)) != 1) continue;
    if (const std::optional<logic::Grade> found = grade(trial)) {
      would_do = plan_.admits(*found);
      marks = std::move(fewer);
    }
  }
}

std::optional<logic::GradedPuzzle> Maker::accepted(const Puzzle& puzzle,
                                                   std::optional<logic::Grade> grade) const {
  if (!grade || !plan_.admits(*grade) || !uses_its_board(puzzle)) return std::nullopt;
  return logic::GradedPuzzle{puzzle, digger_.solution(), *grade};
}

bool Maker::may_remove(const Orbit& orbit) const {
  const int fewest = plan_.target.clues ? plan_.target.clues->low : 0;
  return digger_.clue_count() - orbit.size >= fewest && digger_.is_given(orbit);
}

void Maker::dig(int goal) {
  for (const Orbit& orbit : orbits_) {
    if (digger_.clue_count() <= goal) return;
    if (may_remove(orbit)) digger_.try_remove(orbit, plan_.target.toolbox);
  }
}

void Maker::climb(int goal) {
  const Cost enough = cost_ + kClimbAllowance;
  std::optional<logic::Grade> reached;
  for (const Orbit& orbit : orbits_) {
    const bool would_do = reached && plan_.admits(*reached) && plan_.admits_clues(digger_.clue_count());
    if (digger_.clue_count() <= goal || (would_do && cost_ > enough) || is_cancelled()) return;
    // The search comes first, because some techniques assume that there is only one solution.
    if (!may_remove(orbit) || !digger_.try_remove(orbit, solve::Toolbox::Search)) continue;
    const bool has_ceiling = plan_.target.rating.high < logic::kTopRating;
    if (!has_ceiling && !plan_.admits_clues(digger_.clue_count())) continue;
    if (const std::optional<logic::Grade> found = grade(digger_.puzzle())) {
      reached = found;
    } else {
      digger_.put_back(orbit);
    }
  }
}

bool Maker::is_plainly_too_easy() {
  const std::optional<solve::Toolbox> toolbox = outclassed_toolbox(plan_.target);
  return toolbox && digger_.is_finished_by(*toolbox);
}

/// Nothing if the puzzle is too hard.
std::optional<logic::Grade> Maker::grade(const Puzzle& puzzle) {
  // Under any lower ceiling the grader stops short of a trial.
  const logic::Rating ceiling =
      plan_.technique == logic::kTrial ? logic::kTopRating : plan_.target.rating.high;
  const std::optional<logic::Grade> found = logic::grade_up_to(puzzle, digger_.solution(), ceiling);
  cost_ += prices_.grade(found ? found->rating : ceiling);
  return found;
}

}  // namespace gridpress::generate
