#include "explain/describe.h"
#include "explain/nudge.h"
#include "explain/rules.h"
#include "explain/technique.h"

#include <gmock/gmock.h>

#include <set>

#include "config/catalogue_reader.h"
#include "explain/diagram.h"
#include "explain/particles.h"
#include "generate/generator.h"
#include "logic/examples.h"
#include "logic/grading/path.h"
#include "rules/techniques.h"
#include "support/variants.h"

namespace gridpress::explain {
namespace {

using logic::Board;
using logic::Step;
using logic::Technique;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

const text::Catalogue& language(const std::string& code = "en") { return *config::bundled_catalogue(code); }

logic::GradedPuzzle generated(const Kind& kind, logic::Level level) {
  logic::GradedPuzzle one;
  generate::Generator(7).make({.kind = kind, .level = level}, 0, 1, {}, [&](logic::GradedPuzzle made) {
    one = std::move(made);
    return false;
  });
  return one;
}

struct Told {
  Board board;
  Step step;
};

/// One step of each technique and type in each of many puzzles.
std::vector<Told> assorted_steps() {
  std::vector<logic::GradedPuzzle> puzzles;
  for (const logic::Example& example : logic::kHardestSteps) puzzles.push_back(logic::graded(example.givens));
  for (const Variant* variant : rules::rows().subspan(1)) {
    puzzles.push_back(generated({.variant = variant}, logic::Level::Hard));
    if (!variant->has_only_houses()) puzzles.push_back(generated({.variant = variant}, logic::Level::Expert));
  }
  std::vector<Told> all;
  std::set<std::tuple<const Variant*, Technique, int>> seen;
  for (const logic::GradedPuzzle& each : puzzles) {
    Board board(each.puzzle);
    for (const Step& step : logic::solution_path(each.puzzle, each.solution)) {
      if (seen.emplace(each.puzzle.kind().variant, step.technique, diagram_of(board, step).remoteness).second)
        all.push_back({board, step});
      board.apply(step);
    }
  }
  return all;
}

std::string first_told(std::string_view givens, Technique technique, const std::string& code = "en",
                       const Alphabet& alphabet = {}) {
  const logic::GradedPuzzle example = logic::graded(givens);
  Board board(example.puzzle);
  for (const Step& step : logic::solution_path(example.puzzle, example.solution)) {
    if (step.technique == technique)
      return describe({language(code), board.geometry(), alphabet}, board, step);
    board.apply(step);
  }
  return {};
}

TEST(Explain, EveryStepNamesItsEffectsAndLeavesNoGapsInAnyLanguage) {
  const std::vector<Told> steps = assorted_steps();
  ASSERT_GT(steps.size(), 60U);
  for (const std::string& code : config::bundled_languages()) {
    for (const auto& [board, step] : steps) {
      const Wording wording(language(code), board.geometry());
      const std::string told = describe(wording, board, step);
      const std::string hint = nudge(wording, step);
      // An empty list leaves two spaces, or a space before a stop; an unfitted particle its brackets.
      EXPECT_THAT(told + ' ' + hint, Not(ContainsRegex("[{}]|  | [.,]|^ |\\((는|가|를|와)\\)")));
      for (const auto& effects : {step.placements, step.eliminations}) {
        for (const auto [cell, digit] : effects) {
          EXPECT_THAT(told, AllOf(HasSubstr(wording.cell(cell)), HasSubstr(wording.digit(digit))));
        }
      }
    }
  }
}

TEST(Explain, ANudgeOnAClassicGridNamesNoCell) {
  for (const logic::Example& example : logic::kHardestSteps) {
    if (example.tier == logic::Tier::Chains) continue;
    const logic::GradedPuzzle each = logic::graded(example.givens);
    const Wording wording(language(), *each.puzzle.geometry);
    for (const Step& step : logic::solution_path(each.puzzle, each.solution)) {
      EXPECT_THAT(nudge(wording, step), Not(ContainsRegex("r[0-9]c[0-9]")));
    }
  }
}

TEST(Explain, EveryTechniqueHasItsOwnNameAndIdeaInEveryLanguage) {
  for (const std::string& code : config::bundled_languages()) {
    std::set<std::string> texts;
    for (const Technique technique : rules::techniques()) {
      texts.insert(technique_name(language(code), technique));
      texts.insert(technique_idea(language(code), technique));
    }
    EXPECT_EQ(texts.size(), 2 * rules::techniques().size()) << code;
  }
}

TEST(Explain, SpellsDigitsWithTheSymbols) {
  constexpr std::string_view kOneGap = "12.4341221434321";
  EXPECT_EQ(first_told(kOneGap, logic::kLastCell),
            "Only one cell is still empty in box 2, and only 3 is missing. So 3 goes in r1c3.");
  EXPECT_THAT(first_told(kOneGap, logic::kLastCell, "en", {{"cat", "fish", "house", "flower"}}),
              HasSubstr("So “house” goes in r1c3."));
  EXPECT_THAT(first_told(kOneGap, logic::kLastCell, "fa"),
              AllOf(HasSubstr("۳"), Not(ContainsRegex("[0-9]"))));
}

TEST(Explain, KoreanParticlesFollowTheSound) {
  EXPECT_EQ(with_fitting_particles("1은(는) 2은(는) 10이(가) 9을(를) 3과(와)"), "1은 2는 10이 9를 3과");
  EXPECT_EQ(with_fitting_particles("‘집’이(가) ‘고양이’이(가) M은(는) A은(는)"), "‘집’이 ‘고양이’가 M은 A는");
  EXPECT_EQ(with_fitting_particles("★은(는)"), "★은(는)");
}

TEST(Explain, HousesHaveDifferentNamesEvenWhereGridsOverlap) {
  for (const Variant* variant : {testing::kX, testing::kWindoku, testing::kSamurai}) {
    const GeometryPtr geometry = plain_geometry({.variant = variant});
    const Wording wording(language(), *geometry);
    std::set<std::string> names;
    for (std::size_t id = 0; id < geometry->houses().size(); ++id) names.insert(wording.house(id));
    EXPECT_EQ(names.size(), geometry->houses().size());
  }
}

TEST(Rules, TellTheSizeTheBoxesAndTheSymbols) {
  const auto brief = [](const Kind& kind, const Alphabet& alphabet = {}) {
    return rules_in_one_sentence({language(), *plain_geometry(kind), alphabet});
  };
  EXPECT_EQ(brief({6, Boxes::Tall}),
            "Fill the grid so that each digit from 1 to 6 appears exactly once in every row, every column "
            "and every 3×2 box.");
  EXPECT_THAT(brief({12}), HasSubstr("each of 1, 2, 3, 4, 5, 6, 7, 8, 9, A, B and C"));
  EXPECT_THAT(brief({4}, {{"a", "b", "c", "d"}, Alphabet::Noun::Picture}), HasSubstr("each picture"));
}

TEST(Rules, DifferForEveryVariantInEveryLanguage) {
  std::vector<GeometryPtr> geometries;
  for (const std::string& id : rules::variant_names()) {
    geometries.push_back(
        generated({.variant = rules::variant_named(id)}, logic::Level::Easy).puzzle.geometry);
  }
  for (const std::string& code : config::bundled_languages()) {
    std::set<std::string> texts;
    for (const GeometryPtr& geometry : geometries) {
      const Wording wording(language(code), *geometry);
      std::string whole;
      for (const RuleText& rule : rules(wording)) whole += rule.text;
      texts.insert({whole, rules_in_one_sentence(wording)});
    }
    EXPECT_EQ(texts.size(), 2 * geometries.size()) << code;
  }
}

}  // namespace
}  // namespace gridpress::explain
