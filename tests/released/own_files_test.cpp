#include <gmock/gmock.h>
#include <yaml-cpp/yaml.h>

#include <set>
#include <string>

#include "released/release.h"
#include "support/pdf.h"

// A template, a language file and a printer profile written for the first release still shape the book.
// Each sets every key that it could, and an unknown key is an error. The pictures named own-files-* show the
// look.
namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class OwnFiles : public ::testing::Test {
 protected:
  void SetUp() override {
    outcome_ = release_.run("gridpress build own/book.yaml");
    ASSERT_EQ(outcome_.status, 0) << outcome_.err;
  }

  Release release_;
  Outcome outcome_;
};

TEST_F(OwnFiles, TheTemplateGivesCaptionsFontsColoursAndPages) {
  const Pdf book(release_.read("book.pdf"));
  const Json first = json_lines(release_.read("book.puzzles.jsonl")).at(0);
  EXPECT_THAT(book.text(first.at("page")), AllOf(HasSubstr("No. 1"), HasSubstr("KILLER SUDOKU 6×6 / EASY"),
                                                 HasSubstr("Code " + first.at("id").get<std::string>())));
  EXPECT_THAT(book.run("pdffonts book.pdf"), AllOf(HasSubstr("Inter-Bold"), Not(HasSubstr("Lexend-Bold"))));
  // The accent, #8a1c2b.
  EXPECT_THAT(book.source(), ContainsRegex("0?\\.54[0-9]* 0?\\.1[01][0-9]* 0?\\.1[67][0-9]* rg"));
  EXPECT_THAT(book.text(), HasSubstr("SOLVING LOG"));
}

TEST_F(OwnFiles, TheLanguageGivesTextsPluralsAndTheDecimalSign) {
  const Pdf book(release_.read("book.pdf"));
  EXPECT_THAT(book.text(), AllOf(HasSubstr("3 LITTLE PUZZLES WITH SOLUTIONS"), HasSubstr("CONTENTS"),
                                 HasSubstr("Rated 4,2"), HasSubstr("INNIES AND OUTIES")));
  EXPECT_THAT(book.source(), HasSubstr("/Lang (en-x-loud)"));
}

TEST_F(OwnFiles, TheProfileGivesBleedPageCountAndCoverSize) {
  constexpr double kWidth = 419.53;  // A5, in points.
  constexpr double kHeight = 595.28;
  EXPECT_THAT(outcome_.out, AllOf(HasSubstr("Corner Press, sewn"), HasSubstr("ivory")));
  const Pdf book(release_.read("book.pdf"));
  EXPECT_EQ(book.page_count() % 16, 0);
  EXPECT_NEAR(book.size(1).width(), kWidth + 2 * 9, 0.1);
  const PdfBox cover = Pdf(release_.read("book.cover.pdf")).size(1);
  const double spine = book.page_count() * 0.5 + 12;
  EXPECT_NEAR(cover.width(), 2 * (kWidth + 6 + 10) + spine, 0.1);
  EXPECT_NEAR(cover.height(), kHeight + 8 + 2 * 10, 0.1);
}

TEST_F(OwnFiles, TheProfileRefusesAnotherTrim) {
  const Outcome outcome = release_.run("gridpress check own/book.yaml --paper a4");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("Corner Press"));
}

TEST(OwnLanguage, WordsEveryStepWithoutFallingBackOnEnglish) {
  const Outcome outcome = Release().run(
      "cat lists/techniques.sdm lists/{x,windoku,jigsaw,killer,samurai}.puzzles.jsonl |\n"
      "gridpress hint --all --language own/language.yaml --format jsonl");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  ASSERT_NE(outcome.out, "");
  for (const Json& step : json_lines(outcome.out)) {
    const std::string text = step.at("text");
    ASSERT_EQ(text.find_first_of("abcdefghijklmnopqrstuvwxyz{}"), std::string::npos) << text;
  }
}

/// The forms of a plural count as one key, since each language has its own.
void collect_text_keys(const YAML::Node& node, const std::string& key, std::set<std::string>& keys) {
  if (node.IsMap() && !node["other"] && key != ".language.plural") {
    for (const auto& entry : node) collect_text_keys(entry.second, key + '.' + entry.first.Scalar(), keys);
  } else {
    keys.insert(key);
  }
}

TEST(OwnLanguage, EveryKeyIsStillInTheCatalogueThatUsersCopy) {
  const Release release;
  const Outcome english = release.run(
      R"sh(cat "$(dirname "$(command -v gridpress)")/share/gridpress/templates/languages/en.yaml")sh");
  ASSERT_EQ(english.status, 0) << english.err;
  std::set<std::string> known;
  std::set<std::string> released;
  collect_text_keys(YAML::Load(english.out), "", known);
  collect_text_keys(YAML::Load(release.read("own/language.yaml")), "", released);
  ASSERT_GT(released.size(), 300U);
  for (const std::string& key : released) EXPECT_TRUE(known.contains(key)) << key << " is gone";
}

}  // namespace
}  // namespace gridpress::testing
