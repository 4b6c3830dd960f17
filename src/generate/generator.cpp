#include "generate/generator.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <functional>
#include <limits>
#include <string>
#include <utility>
#include <vector>

#include "base/strings.h"
#include "generate/hunt.h"
#include "generate/maker.h"
#include "generate/refusals.h"
#include "grid/boards.h"
#include "grid/canonical.h"
#include "platform/parallel.h"

namespace gridpress::generate {
namespace {

/// Threads take work in shifts of about this much, which makes the cost of handing it out small.
constexpr Cost kShift = 2 * kMillisecond;
constexpr std::size_t kShiftsAhead = 16;

/// Patience is spent in so many turns, each on the method that is then the most promising.
constexpr int kTurns = 50;

/// A run that has found puzzles waits this many times as long as they took on average, besides its patience.
/// Luck hardly ever makes a gap so long.
constexpr int kUsualGaps = 20;

struct Find {
  logic::GradedPuzzle graded;
  std::uint64_t print = 0;
};

struct Shift {
  std::vector<Find> finds;
  Cost cost = 0;
};

Shift work_shift(Maker maker, Rng rng) {
  Shift shift;
  while (maker.cost() < kShift && !maker.is_cancelled()) {
    if (std::optional<logic::GradedPuzzle> graded = maker.attempt(rng)) {
      const std::uint64_t print = fingerprint(graded->puzzle);
      shift.finds.push_back({std::move(*graded), print});
    }
  }
  shift.cost = maker.cost();
  return shift;
}

/// A way to meet a plan, and how it has done so far.
struct Method {
  Plan plan;
  std::uint64_t seed = 0;
  std::size_t shifts = 0;
  Cost cost = 0;
  std::int64_t fruits = 0;

  /// A hopeful guess, so that one without any luck yet gets as much work as a puzzle takes the other.
  Cost cost_of_next() const { return cost / (fruits + 1); }
};

/// Whether digging at random or hunting is quicker depends on the technique, the board and the symmetry.
std::vector<Method> methods_for(Plan plan, std::uint64_t seed) {
  std::vector<Method> methods{{plan, seed}};
  plan.hunts = can_hunt(plan);
  // Hunts keep off the grids of all other runs, so that no two puzzles share one.
  if (plan.hunts) methods.push_back({plan, combine(seed, hash_text(name_of(plan.symmetry)))});
  return methods;
}

/// One call of Generator::make. Shifts are numbered, each has its own random stream, and their finds
/// are taken in order, so that neither the threads nor the count change which puzzles come.
class Batch {
 public:
  Batch(std::uint64_t seed, PuzzleSet& seen, int count, const Work& work, const Generator::Sink& sink)
      : seed_(seed), seen_(seen), count_(count), work_(work), sink_(sink) {}

  /// False if `patience` ran out, and after it as much work as `gaps` puzzles have taken.
  bool run(const Plan& plan, Cost patience, int gaps = 0) {
    const auto is_patient = [&] {
      return fruitless_ < patience + gaps * fruitful_ / std::max<std::int64_t>(fruits_, 1);
    };
    std::vector<Method> methods = methods_for(plan, seed_);
    fruitless_ = 0;
    while (wants_more_ && is_patient()) {
      const Cost start = fruitless_;
      const std::int64_t fruits = fruits_;
      work_on(*std::ranges::min_element(methods, {}, &Method::cost_of_next), [&] {
        const Cost in_vain = fruitless_ - (fruits_ == fruits ? start : 0);
        return is_patient() && (methods.size() == 1 || in_vain < patience / kTurns);
      });
    }
    return !wants_more_;
  }

  int made() const { return made_; }
  /// Whether puzzles were found since the last new one.
  bool finds_repeats() const { return finds_repeats_; }

 private:
  void work_on(Method& method, const std::function<bool()>& goes_on) {
    const Plan& plan = method.plan;
    const std::vector<Orbit> orbits = orbits_of(*plain_geometry(plan.kind), plan.symmetry);
    std::atomic<bool> is_over = false;
    const auto is_cancelled = [&] { return is_over || work_.is_stopped(); };
    const std::size_t first = method.shifts;
    const std::int64_t earlier_fruits = fruits_;
    ordered_parallel(
        std::numeric_limits<std::size_t>::max(), work_.threads,
        [&](std::size_t index) {
          return work_shift({plan, orbits, is_cancelled}, Rng::stream({method.seed, first + index}));
        },
        [&](std::size_t, Shift shift) {
          work_.throw_if_stopped();
          ++method.shifts;
          method.cost += shift.cost;
          wants_more_ = take(std::move(shift));
          is_over = !wants_more_ || !goes_on();
          return !is_over;
        },
        kShiftsAhead);
    method.fruits += fruits_ - earlier_fruits;
  }

  /// Whether more puzzles are wanted.
  bool take(Shift shift) {
    fruitless_ += shift.cost;
    for (Find& find : shift.finds) {
      finds_repeats_ = !seen_.insert(find.graded.puzzle, find.print);
      if (!finds_repeats_ || replays_left_-- > 0) {
        fruitful_ += std::exchange(fruitless_, 0);
        ++fruits_;
      }
      if (finds_repeats_) continue;
      if (!sink_(std::move(find.graded)) || ++made_ == count_) return false;
    }
    return true;
  }

  std::uint64_t seed_;
  PuzzleSet& seen_;
  int count_;
  const Work& work_;
  const Generator::Sink& sink_;
  int made_ = 0;
  bool wants_more_ = true;
  /// An excluded volume with the same seed turns up whole, which is no sign that puzzles are running out.
  std::int64_t replays_left_ = std::ssize(seen_);
  std::int64_t fruits_ = 0;  ///< New puzzles and replays.
  Cost fruitful_ = 0;        ///< The work that led to them,
  Cost fruitless_ = 0;       ///< and that since the last.
  bool finds_repeats_ = false;
};

/// Lists every key that narrows the search, and points at the first.
Error out_of_reach(const Recipe& recipe, const Plan& plan, const Batch& batch, int count) {
  std::string key;
  std::vector<std::string> cures;
  const auto suggest = [&](bool applies, const char* name, std::string cure) {
    if (!applies) return;
    if (key.empty()) key = name;
    cures.push_back(std::move(cure));
  };
  suggest(batch.made() > 0, "count", fmt::format("lower count to {}", batch.made()));
  suggest(recipe.clues.has_value(), "clues", "allow other numbers of clues");
  suggest(recipe.require.has_value(), "require", "require a commoner technique");
  suggest(recipe.rating.has_value(), "rating", "widen the rating");
  suggest(plan.symmetry != Symmetry::None, "symmetry", "use symmetry none");
  suggest(recipe.level.has_value(), "difficulty", "choose another difficulty");
  suggest(batch.finds_repeats(), "size", "choose a larger size");

  const std::string wanted =
      recipe.require ? fmt::format("those that need {} and nothing harder", name_of(*recipe.require))
                     : "such puzzles";
  const std::string reason =
      batch.finds_repeats() ? "all others that turn up are repeats" : wanted + " are too rare to find";
  return {Failure::Unmet, Place{.key = key},
          fmt::format("gave up after finding {} of {}: {}", batch.made(), counted(count, "puzzle"), reason),
          listed(cures)};
}

}  // namespace

Generator::Generator(std::uint64_t seed, Cost patience) : seed_(seed), patience_(patience) {}

bool Generator::exclude(const Puzzle& puzzle) { return seen_.insert(puzzle); }

void Generator::make(const Recipe& recipe, std::uint64_t batch, int count, const Work& work,
                     const Sink& sink) {
  if (count <= 0) return;
  if (std::vector<Diagnostic> problems = refusals(recipe, count); !problems.empty()) {
    throw Error(Failure::BadInput, std::move(problems));
  }
  Plan plan = plan_of(recipe);
  Batch puzzles(combine(seed_, batch), seen_, count, work, sink);
  if (recipe.clues && !recipe.symmetry && plan.symmetry != Symmetry::None) {
    // Symmetric digs stall earlier, so the default gives way if it brings nothing for a while.
    if (puzzles.run(plan, patience_ / 10)) return;
    plan.symmetry = Symmetry::None;
  }
  if (!puzzles.run(plan, patience_, kUsualGaps)) throw out_of_reach(recipe, plan, puzzles, count);
}

}  // namespace gridpress::generate
