#include "app/book/examples.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include "generate/generator.h"
#include "generate/refusals.h"
#include "logic/grading/levels.h"

namespace gridpress::app {
namespace {

/// Those that any section of the kind allows; none if one allows all.
std::vector<const Rule*> only_rules_of(const Kind& kind, const book::Book& book,
                                       const book::Contents& contents) {
  std::vector<const Rule*> rules;
  for (const book::Section& section : book.sections) {
    if (section.entries.front().puzzle.kind() != kind) continue;
    const std::vector<const Rule*>& own = contents.sections[section.spec_index].recipe.only_rules;
    if (own.empty()) return {};
    rules.insert(rules.end(), own.begin(), own.end());
  }
  return rules;
}

void add_rules_shown(std::set<const Rule*>& rules, const Geometry& geometry) {
  for (const Constraint& constraint : geometry.constraints()) {
    if (constraint.shows_its_rule()) rules.insert(constraint.rule);
  }
}

std::set<const Rule*> rules_in_use(const Kind& kind, const book::Book& book) {
  std::set<const Rule*> rules;
  for (const book::Section& section : book.sections) {
    if (section.entries.front().puzzle.kind() == kind)
      add_rules_shown(rules, *book::geometry_with_all_rules(section));
  }
  return rules;
}

/// The rules page tells only what its example shows. Gentle puzzles may do without a rule, so the level rises
/// if it must.
logic::GradedPuzzle example_showing(const std::set<const Rule*>& wanted, generate::Recipe recipe) {
  constexpr std::uint64_t kTriesPerLevel = 12;
  std::optional<logic::GradedPuzzle> best;
  std::ptrdiff_t most = -1;
  for (std::uint64_t seed = 1; seed <= 4 * kTriesPerLevel && most < std::ssize(wanted); ++seed) {
    generate::Generator(seed).make(recipe, 0, 1, {}, [&](logic::GradedPuzzle made) {
      std::set<const Rule*> shown;
      add_rules_shown(shown, *made.puzzle.geometry);
      const auto count =
          std::ranges::count_if(wanted, [&](const Rule* rule) { return shown.contains(rule); });
      if (count > most) std::tie(best, most) = std::pair(std::move(made), count);
      return false;
    });
    if (seed % kTriesPerLevel != 0) continue;
    generate::Recipe harder = recipe;
    harder.level = static_cast<logic::Level>(static_cast<int>(*recipe.level) + 1);
    if (generate::refusals(harder, 1).empty()) recipe = harder;
  }
  return std::move(best).value();
}

}  // namespace

void add_examples(book::Book& book, const book::Contents& contents) {
  std::vector<Kind> kinds{book::common_kind(book)};
  for (const book::Section& section : book.sections) kinds.push_back(section.entries.front().puzzle.kind());
  for (const Kind& kind : kinds) {
    if (book.examples.contains(kind)) continue;
    // A beginner's grid would be too full, unless it has no givens.
    generate::Recipe recipe{
        .kind = kind,
        .level = logic::has_no_givens(*kind.variant) ? logic::Level::Beginner : logic::Level::Easy,
        .only_rules = only_rules_of(kind, book, contents)};
    if (!generate::refusals(recipe, 1).empty()) recipe.only_rules.clear();
    book.examples.emplace(kind, example_showing(rules_in_use(kind, book), recipe));
  }
}

}  // namespace gridpress::app
