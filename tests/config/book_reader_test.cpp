#include "config/book_reader.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "config/keys.h"
#include "config/reference.h"
#include "config/settings.h"
#include "platform/resources.h"
#include "support/scratch.h"

namespace gridpress::config {
namespace {

using logic::Level;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr double kPointsInCentimetre = 72 / 2.54;

book::Spec spec_of(const InputFile& file, const std::string& flags = "") {
  Diagnostics diagnostics;
  return read_book(file, load_tree(InputFile::in_memory("flags", flags), diagnostics), diagnostics);
}

book::Spec spec_of(const std::string& yaml, const std::string& flags = "") {
  return spec_of(InputFile::in_memory("book.yaml", yaml), flags);
}

template <class Config>
std::string complaints_about(const Config& config) {
  try {
    spec_of(config);
    return "";
  } catch (const Error& error) {
    EXPECT_EQ(error.failure(), Failure::BadInput);
    return error.what();
  }
}

InputFile config_fixture(const std::string& name) {
  return InputFile::on_disk(testing::fixture("configs/" + name));
}

TEST(BookReader, AnEmptyConfigGivesTheDefaults) {
  const book::Spec spec = spec_of("");
  ASSERT_EQ(spec.contents.sections.size(), 1U);
  EXPECT_EQ(spec.contents.sections[0].recipe.kind, Kind{});
  EXPECT_THAT(spec.contents.sections[0].levels, ElementsAre(Level::Medium));
  EXPECT_EQ(spec.contents.sections[0].count, 100);
  EXPECT_EQ(spec.design.paper.name, "A4");
  EXPECT_EQ(spec.output, "book.pdf");
}

TEST(BookReader, TakesAConfigAsPeopleTypeIt) {
  const book::Spec spec = spec_of(config_fixture("typed.yaml"));
  EXPECT_EQ(spec.design.title, "2027");
  EXPECT_EQ(spec.contents.sections[0].recipe.kind.size, 6);
  EXPECT_THAT(spec.contents.sections[0].levels, ElementsAre(Level::Easy));
  EXPECT_EQ(spec.contents.sections[0].count, 10);
  EXPECT_EQ(spec.design.paper.name, "Letter");
  EXPECT_NEAR(spec.design.margins->inner, 1.5 * kPointsInCentimetre, 1e-9);
  EXPECT_EQ(spec.contents.seed, "groep 5");
}

TEST(BookReader, ReadsNumbersInEveryUsualSpelling) {
  for (const std::string count : {"1000", "01000", "1000.0", "\"1,000\"", "1.000", "1 000", "۱۰۰۰"}) {
    EXPECT_EQ(spec_of("count: " + count).contents.sections[0].count, 1000) << count;
  }
  EXPECT_EQ(spec_of("seed: 007").contents.seed, "7");
  EXPECT_EQ(spec_of("rating: 2,6 – 3,4").contents.sections[0].recipe.rating,
            (Range<logic::Rating>{{26}, {34}}));
  EXPECT_EQ(spec_of("clues: [24, 28]").contents.sections[0].recipe.clues, (Range<int>{24, 28}));
  EXPECT_EQ(spec_of("Solutions-Layout: 2 × 3").contents.sections[0].look.solutions_layout->columns, 2);
}

TEST(BookReader, ReadsPaperAndMargins) {
  EXPECT_DOUBLE_EQ(spec_of("paper: 8.5 x 11 in").design.paper.width, 612);
  EXPECT_DOUBLE_EQ(spec_of("paper: Half Letter\norientation: landscape").design.paper.width, 612);
  EXPECT_DOUBLE_EQ(spec_of("paper: 8.25x6in").design.paper.height, 432);
  const book::Margins margins = *spec_of("margins: 1in, 0,5 in").design.margins;
  EXPECT_THAT((std::array{margins.top, margins.outer, margins.bottom, margins.inner}),
              ElementsAre(72, 36, 72, 36));
  EXPECT_EQ(spec_of("margins: {top: 1pt, right: 2pt, bottom: 3pt, inner: 4pt}").design.margins->outer, 2);
}

TEST(BookReader, SectionsInheritAllButTheTitleAndFlagsBeatBoth) {
  const book::Spec spec = spec_of(
      "title: Book\nsize: 6\ndifficulty: easy\ncount: 8\nsections:\n- {title: One, count: 2}\n- {size: 9, "
      "require: x-wing}",
      "count: 5");
  const auto& sections = spec.contents.sections;
  ASSERT_EQ(sections.size(), 2U);
  EXPECT_EQ(sections[0].title, "One");
  EXPECT_EQ(sections[0].recipe.kind.size, 6);
  EXPECT_EQ(sections[0].count, 5);
  EXPECT_EQ(sections[1].title, "");
  EXPECT_TRUE(sections[1].levels.empty());
}

TEST(BookReader, AListOfLevelsSplitsTheCount) {
  const auto batches = spec_of("difficulty: easy, medium, hard").contents.sections[0].batches(11);
  std::vector<int> counts;
  for (const book::Batch& batch : batches) counts.push_back(batch.count);
  EXPECT_THAT(counts, ElementsAre(4, 4, 3));
}

TEST(BookReader, PathsStartFromTheConfig) {
  const testing::Scratch scratch;
  scratch.write("series/one.sdm", "");
  const book::Spec spec =
      spec_of(InputFile::on_disk(scratch.write("series/two.yaml", "exclude: one.sdm\noutput: out/two.pdf")));
  EXPECT_EQ(spec.contents.exclude.at(0).name(), scratch.path("series/one.sdm"));
  EXPECT_EQ(spec.output, scratch.path("series/out/two.pdf"));
}

TEST(BookReader, NamesTheLineAndCureOfTypingSlips) {
  EXPECT_THAT(complaints_about(config_fixture("misspelt.yaml")),
              AllOf(HasSubstr("misspelt.yaml:2:"), HasSubstr("did you mean difficulty?"),
                    HasSubstr("misspelt.yaml:3:"), HasSubstr("| paper: a44"), HasSubstr("did you mean a4?")));
  EXPECT_THAT(
      complaints_about(config_fixture("colon.yaml")),
      AllOf(HasSubstr("colon.yaml:1:"), HasSubstr("put the title in quotes: title: \"Sudoku: Volume 2\"")));
  EXPECT_THAT(complaints_about(config_fixture("twice.yaml")), HasSubstr("`count` stands on lines 1 and 3"));
}

TEST(BookReader, ReportsEveryProblemInOneGo) {
  EXPECT_THAT(
      complaints_about("title: A: B\nsections:\n\t- size: 6x9\ncount:\nlayout=4\nhints: maybe\n"),
      AllOf(HasSubstr(":1: error: YAML reads the `:`"),
            HasSubstr(":3: error: this line is indented with a tab"),
            HasSubstr(":3: error: a sudoku is square"), HasSubstr(":4: error: `count` has no value"),
            HasSubstr(":5: error: a key needs a colon"), HasSubstr(":6: error: `hints` cannot be `maybe`")));
}

TEST(BookReader, AWrongKeyCausesNoFurtherComplaints) {
  EXPECT_THAT(complaints_about("size: sx\nclues: 10"), AllOf(HasSubstr(":1:"), Not(HasSubstr(":2:"))));
}

TEST(BookReader, RefusesEachBadValueAtItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases{{"count: 0", "whole number"},
                                                               {"count: 2.5", "whole number"},
                                                               {"count: 100001", "over the limit"},
                                                               {"margins: 15", "needs a unit"},
                                                               {"paper: 6x9", "needs a unit"},
                                                               {"clues: 30-24", "runs backwards"},
                                                               {"rating: 2.65", "one decimal"},
                                                               {"difficulty: [easy, easy]", "twice"},
                                                               {"symbols: SUDOKU", "alike"},
                                                               {"symbols: leters", "did you mean letters?"},
                                                               {"logo: absent.png", "no file"},
                                                               {"pupils: []", "empty"},
                                                               {"sections: [{paper: a5}]", "whole book"},
                                                               {"sections: [easy]", "set of keys"},
                                                               {"output: book.yaml", ".pdf"},
                                                               {"play_url: example.org", "https://"},
                                                               {"language: xx", "nl"},
                                                               {"template: pockett", "did you mean pocket?"},
                                                               {"front: [titel]", "did you mean title?"},
                                                               {"title: !Hola amigos", "in quotes"},
                                                               {"title: \"Best\" sudoku", "in quotes"},
                                                               {"clues: 16", "17"},
                                                               {"size: 11", "size"}};
  for (const auto& [line, words] : cases) {
    EXPECT_THAT(complaints_about("seed: 1\n" + line), AllOf(HasSubstr("book.yaml:2:"), HasSubstr(words)))
        << line;
  }
}

TEST(BookReader, WarnsWhenAnAmpersandTakesATitlesFirstWord) {
  Diagnostics diagnostics;
  load_tree(InputFile::in_memory("book.yaml", "author: &a x\ntitle: &more puzzles\ncopyright: *a"),
            diagnostics);
  ASSERT_EQ(diagnostics.all().size(), 1U);
  EXPECT_EQ(diagnostics.all()[0].place.line, 2);
}

TEST(BookReader, WarnsWhenAHashCutsATitleShort) {
  Diagnostics diagnostics;
  load_tree(InputFile::in_memory("book.yaml", "title: Sudoku #2\nsize: 6 # small"), diagnostics);
  ASSERT_EQ(diagnostics.all().size(), 1U);
  EXPECT_EQ(diagnostics.all()[0].place.line, 1);
}

TEST(BookReader, KeepsToItsLimits) {
  EXPECT_THAT(complaints_about(std::string(kMegabyte + 1, '\n')), HasSubstr("1 MB"));
  EXPECT_THAT(complaints_about("title: " + std::string(40, '[') + std::string(40, ']')),
              HasSubstr("limit of 32"));
  EXPECT_THAT(complaints_about("title: &a [*a]"), HasSubstr("refers to itself"));
  EXPECT_THAT(complaints_about("size: 6\n---\ncount: 2"), HasSubstr("second document"));
  std::string bomb = "a0: &a0 [x, x]\n";
  for (int i = 1; i < 28; ++i) bomb += fmt::format("a{0}: &a{0} [*a{1}, *a{1}]\n", i, i - 1);
  EXPECT_THAT(complaints_about(bomb), HasSubstr("aliases"));
}

TEST(Keys, EveryChoiceThatTheTableOffersIsRead) {
  for (const Key& key : keys()) {
    for (const std::string& choice : key.choices) {
      if (key.read == nullptr) continue;
      Settings settings;
      EXPECT_NO_THROW(key.read({.type = Node::Type::Scalar, .text = choice}, settings))
          << key.name << ": " << choice;
    }
  }
}

TEST(Keys, TheShippedSchemaAndReferenceAreCurrent) {
  const InputFile schema =
      InputFile::on_disk(std::filesystem::canonical(resource("config/book.schema.json").name()));
  EXPECT_TRUE(schema.read() == json_schema()) << "run: gridpress schema > config/book.schema.json";
  EXPECT_TRUE(schema.beside("../docs/keys.md").read() == key_reference())
      << "run: gridpress manual keys > docs/keys.md";
}

}  // namespace
}  // namespace gridpress::config
