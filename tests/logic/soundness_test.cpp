#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <set>
#include <sstream>
#include <utility>

#include "checks.h"
#include "examples.h"
#include "explain/diagram.h"
#include "generate/batches.h"
#include "generate/regions.h"
#include "grid/samples.h"
#include "grid/transform.h"
#include "logic/grading/ladder.h"
#include "rules/killer/techniques.h"
#include "support/variants.h"

namespace gridpress::logic {
namespace {

bool excludes(const Board& board, const Claim& a, const Claim& b) {
  const auto share_constraint = [&](int index) {
    return std::ranges::count(board.geometry().constraints()[index].cells, b.cells.front()) > 0;
  };
  if (std::ranges::any_of(board.geometry().constraints_at(a.cells.front()), share_constraint)) return true;
  if (a.digit != b.digit) return a.cells == b.cells;
  return std::ranges::all_of(a.cells, [&](Cell cell) {
    return std::ranges::all_of(b.cells,
                               [&](Cell other) { return board.topology().peers(cell).contains(other); });
  });
}

std::vector<Candidate> blockers_of(const Step& step) {
  if (const auto* single = std::get_if<HiddenSingle>(&step.evidence)) return single->blockers;
  if (const auto* single = std::get_if<NakedSingle>(&step.evidence)) return single->blockers;
  return {};
}

/// What a reader of the step relies on: it does something, and all that it points at is on the board.
void check_step(const Board& board, const Step& step, const Digits& solution) {
  RC_LOG() << name_of(step.technique) << '\n';
  RC_ASSERT(agrees_with(step, solution));
  RC_ASSERT(rung_of(step.technique, board.geometry().kind()).value().ratings.contains(step.rating));
  RC_ASSERT(step.placements.size() + step.eliminations.size() > 0U);
  const explain::StepDiagram diagram = explain::diagram_of(board, step);
  for (const auto* candidates : {&step.placements, &step.eliminations, &diagram.removed}) {
    for (const Candidate candidate : *candidates) RC_ASSERT(board.has(candidate));
  }
  for (const Candidate blocker : blockers_of(step)) RC_ASSERT(board.digits()[blocker.cell] == blocker.digit);
  for (const Link& link : diagram.grounds.links) {
    RC_ASSERT(link.from.is_in != link.to.is_in);
    RC_ASSERT(link.is_strong() || excludes(board, link.from, link.to));
    for (const Cell cell : link.to.cells) RC_ASSERT(board.has({cell, link.to.digit}));
  }
}

/// Checks not only the steps taken: at the first few stalls, every step of every technique up to `top`.
void check_solve(const Puzzle& puzzle, const Digits& solution, Tier top, std::set<Technique>& seen) {
  int stalls_left = 3;
  StepFinder finder;
  finder.top_tier = top;
  Board board(puzzle);
  for (Steps steps = finder.easiest_steps(board); !steps.empty(); steps = finder.easiest_steps(board)) {
    Steps others;
    Finder tried = nullptr;
    const bool tries_all = steps.front().rating > Rating{30} && stalls_left-- > 0;
    for (const Rung& rung : ladder(puzzle.kind())) {
      if (!tries_all || rung.tier > top || std::exchange(tried, rung.find) == rung.find) continue;
      for (Step& step : rung.find(board)) others.push_back(std::move(step));
    }
    for (const Steps* found : {&steps, &others}) {
      for (const Step& step : *found) {
        check_step(board, step, solution);
        seen.insert(step.technique);
      }
    }
    for (const Step& step : steps) board.apply(step);
  }
}

/// Runs the property with `runs` random seeds.
template <class Property>
void for_seeds(int runs, const Property& property) {
  rc::detail::TestParams parameters = rc::detail::configuration().testParams;
  parameters.maxSuccess = runs;
  parameters.disableShrinking = true;
  const auto result = rc::detail::checkTestable(
      [&] {
        Rng rng(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
        property(rng);
      },
      rc::detail::TestMetadata{}, parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

void check_random_puzzles(const GeometryPtr& geometry, int runs) {
  SCOPED_TRACE(testing::kind_name(geometry->kind()));
  const bool is_large = geometry->cell_count() > 150;
  std::set<Technique> seen;
  for_seeds(runs, [&](Rng& rng) {
    const auto solution = solve::random_grid(geometry, rng);
    RC_PRE(solution.has_value());
    const Puzzle puzzle = dug({geometry, *solution}, rng, is_large ? 4 : 50);
    check_solve(puzzle, *solution, is_large ? Tier::Patterns : Tier::Chains, seen);
  });
  EXPECT_FALSE(seen.empty());
}

TEST(Soundness, OfEveryTechniqueOnDisguisedExamples) {
  std::set<Technique> seen;
  for (const auto* examples : {&kHardestSteps, &kPassingSteps}) {
    for (const Example& example : *examples) {
      const GradedPuzzle source = graded(example.givens);
      for_seeds(1, [&](Rng& rng) {
        const Transform move = random_transform(*source.puzzle.geometry, rng);
        check_solve(transformed(source.puzzle, move), transformed(source.solution, move), Tier::Chains, seen);
      });
    }
  }
  for (const Rung& rung : ladder({})) {
    const bool is_expected = rung.find != nullptr && can_occur(rung.technique, {.size = 12});
    EXPECT_EQ(seen.contains(rung.technique), is_expected) << name_of(rung.technique);
  }
}

TEST(Soundness, OnEverySizeAndBoxShape) {
  for (const Boxes boxes : {Boxes::Wide, Boxes::Tall}) {
    for (const int size : {4, 6, 8, 9, 10, 12, 16}) {
      check_random_puzzles(plain_geometry({size, boxes}), size <= 6 ? 200 : size <= 9 ? 30 : 2);
    }
  }
  check_random_puzzles(plain_geometry({25}), 1);
}

TEST(Soundness, WithExtraAndOverlappingHouses) {
  check_random_puzzles(plain_geometry({6, Boxes::Tall, testing::kX}), 100);
  check_random_puzzles(plain_geometry({.variant = testing::kX}), 15);
  check_random_puzzles(plain_geometry({.variant = testing::kWindoku}), 15);
  check_random_puzzles(plain_geometry({.variant = testing::kSamurai}), 2);
}

TEST(Soundness, OnIrregularRegions) {
  Rng rng(1);
  for (const int size : {5, 6, 7, 8, 9}) {
    GeometryPtr geometry;
    while (!geometry || !solve::random_grid(geometry, rng))
      geometry = generate::random_regions({.size = size, .variant = testing::kJigsaw}, rng);
    check_random_puzzles(geometry, size <= 7 ? 50 : 8);
  }
}

TEST(Soundness, WithCages) {
  for (const int size : {6, 9}) {
    const Puzzle killer = testing::domino_killer({.size = size});
    std::set<Technique> seen;
    for_seeds(5, [&](Rng& rng) { check_solve(dug(killer, rng), killer.givens, Tier::Chains, seen); });
    EXPECT_TRUE(seen.contains(killer::kCageCombination));
  }
}

TEST(Soundness, WithEveryRuleAndFurtherPeers) {
  for (const Variant* variant : rules::variants()) {
    if (variant->has_only_houses()) continue;
    for (const int size : std::set{variant->sizes.front(), variant->sizes.back()}) {
      const Kind kind{.size = size, .variant = variant};
      SCOPED_TRACE(testing::kind_name(kind));
      std::set<Technique> seen;
      // Digging on by search leads to positions that need the harder steps.
      for_seeds(3, [&](Rng& rng) {
        generate::Generator generator(rng.below(1'000'000));
        const GradedPuzzle made = testing::batch_of(generator, {.kind = kind, .level = Level::Easy}, 1).at(0);
        check_solve(dug(made.puzzle, rng), made.solution, Tier::Chains, seen);
      });
      EXPECT_FALSE(seen.empty());
    }
  }
}

}  // namespace
}  // namespace gridpress::logic
