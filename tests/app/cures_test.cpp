#include "app/book/cures.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <string>
#include <vector>

#include "app/book/edition.h"
#include "app/book/make_book.h"
#include "app/book/read_spec.h"

namespace gridpress::app {
namespace {

/// The errors of a real build, as a user is told them.
std::vector<Diagnostic> errors_of(const Remedy& keys) {
  std::string yaml = "seed: 1\n";
  for (const auto& [key, value] : keys) yaml.append(key).append(": ").append(value) += '\n';
  const InputFile file = InputFile::in_memory("book.yaml", yaml);
  const config::Node flags{.type = config::Node::Type::Map};
  Diagnostics diagnostics;
  try {
    typeset(make_book(read_spec(file, flags, diagnostics), {}, diagnostics), {}, diagnostics);
  } catch (const Error& error) {
    diagnostics.add(error);
  }
  std::vector<Diagnostic> errors = with_proven_remedies(diagnostics.all(), flags, book_trial(file, {}));
  std::erase_if(errors, [](const Diagnostic& each) { return each.severity != Severity::Error; });
  return errors;
}

TEST(SweepOfCures, EachOneThatNamesValuesWorks) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> choices{
      {"template", {"book", "large-print", "pocket", "kids", "worksheet", "value", "gift"}},
      {"paper", {"a4", "a6", "a6", "6x9in", "9x6in", "4x4in"}},
      {"orientation", {"", "", "landscape"}},
      {"layout", {"", "2", "6", "12", "3x3"}},
      {"solutions_layout", {"", "", "6", "20"}},
      {"pupils", {"", "", "1", "3"}},
      {"printer", {"", "", "kdp", "ingram"}},
      {"stock", {"", "", "", "cream"}},
      {"ink", {"", "", "", "color"}},
      {"size", {"4", "5", "6", "6", "9"}},
      {"difficulty", {"easy", "easy", "easy", "medium"}},
      {"count", {"2", "7"}},
      {"title", {"", "A rather long title for a book of puzzles that goes on and on"}},
  };
  int applied = 0;
  EXPECT_TRUE(rc::check([&] {
    Remedy keys;
    for (const auto& [key, values] : choices) {
      const std::string value = *rc::gen::resize(rc::kNominalSize, rc::gen::elementOf(values));
      if (!value.empty()) keys[key] = value;
    }
    const std::vector<Diagnostic> errors = errors_of(keys);
    for (const Diagnostic& error : errors) {
      for (Remedy cured : error.remedies) {
        cured.insert(keys.begin(), keys.end());
        ++applied;
        // Only an error that was there before, and named no value, may be left.
        for (const Diagnostic& left : errors_of(cured)) {
          RC_LOG() << describe(error) << '\n' << describe(left) << '\n';
          RC_ASSERT(left.remedies.empty() && std::ranges::count(errors, left.cause, &Diagnostic::cause) > 0);
        }
      }
    }
  }));
  EXPECT_GT(applied, 40);
}

TEST(Cures, NameAllThatMustChangeAndNothingThatFails) {
  const auto advice_for = [](const Remedy& keys) { return advice(errors_of(keys).at(0)); };
  EXPECT_EQ(advice_for({{"template", "large-print"},
                        {"paper", "a6"},
                        {"pupils", "1"},
                        {"fields", "name"},
                        {"count", "2"},
                        {"layout", "6"}}),
            "use `layout: 1` and `paper: a5`, or choose larger paper");
  Remedy turned{{"printer", "kdp"},
                {"paper", "6x9in"},
                {"orientation", "landscape"},
                {"difficulty", "easy"},
                {"count", "30"}};
  EXPECT_THAT(advice_for(turned), ::testing::StartsWith("use `orientation: portrait`"));
  turned["count"] = "2";
  EXPECT_THAT(advice_for(turned),
              ::testing::MatchesRegex("use `count: [0-9]+` and `orientation: portrait`, or .*"));
}

}  // namespace
}  // namespace gridpress::app
