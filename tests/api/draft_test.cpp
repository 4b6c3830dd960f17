#include "api/draft.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include "config/tree.h"

namespace gridpress::api {
namespace {

TEST(Draft, ChangesOnlyTheLinesOfItsKey) {
  const std::string yaml =
      "# Mine\nSize: 6   # small\nfront:\n- title\n- rules\n\n# The parts\nsections:\n  - count: 2";
  EXPECT_EQ(with_changes(yaml, {{"size", "9"}, {"front", nullptr}, {"difficulty", {"easy", "hard"}}}),
            "# Mine\nsize: 9   # small\n\n# The parts\nsections:\n  - count: 2\ndifficulty: [easy, hard]\n");
}

TEST(Draft, WritesNestedValuesAsBlocks) {
  const Json sections = Json::parse(R"([{"title": "A: b", "difficulty": ["easy"]}, {}])");
  EXPECT_EQ(with_changes("", {{"sections", sections}}),
            "sections:\n  - title: \"A: b\"\n    difficulty: [easy]\n  - {}\n");
}

TEST(Draft, KeepsEveryValueOfAnOddlyLaidOutFile) {
  for (const std::string yaml :
       {"{title: Old, author: Old}", "title: &name Old\nauthor: *name\n", "  title: Old\n  author: Old\n"}) {
    EXPECT_EQ(draft_values(with_changes(yaml, {{"title", "New"}})),
              Json({{"title", "New"}, {"author", "Old"}}))
        << yaml;
  }
}

TEST(Draft, KeepsTextThatLooksLikeYamlAsText) {
  for (const std::string text :
       {"",       "null",     "Null",     "~",        "---",  "...",  "-",        "- a",
        "? a",    "a:",       "a:b",      "a #2",     "#2",   "a, b", "Tom & Jo", "“Zoë”",
        "سودوکو", "a\u00a0b", "a\u0085b", "a\u2028b", "a\rb", "a\tb", "C:\\new"}) {
    const Json values = {{"title", text}, {"pupils", {text, text}}};
    const std::string yaml = with_changes("# Mine\n", values);
    EXPECT_EQ(draft_values(yaml), values) << yaml;
    EXPECT_TRUE(yaml.starts_with("# Mine\n")) << yaml;
    Diagnostics diagnostics;
    config::load_tree(InputFile::in_memory("book.yaml", yaml), diagnostics);
    EXPECT_TRUE(diagnostics.all().empty()) << yaml;
  }
}

RC_GTEST_PROP(Draft, AnyTextComesBackAsTyped, ()) {
  const auto text =
      *rc::gen::container<std::string>(rc::gen::elementOf(std::string("ab1 \n\t:#-?,[]{}&*!|>'\"%@`~\\.")));
  const Json values = {{"title", text}, {"pupils", {text, "b"}}, {"cover", {{"blurb", text}}}};
  RC_ASSERT(draft_values(with_changes("title: Old # remark\n", values)).dump() == values.dump());
}

}  // namespace
}  // namespace gridpress::api
