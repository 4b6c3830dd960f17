#include <map>
#include <set>

#include "cli/class_set.h"
#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

using Term = PrintRun;

/// "Pupil Aa" to "Pupil Bd".
std::string pupil_called(int number) {
  return std::string("Pupil ") + "AB"[(number - 1) / 26] + static_cast<char>('a' + (number - 1) % 26);
}

TEST_F(Term, ThirtyPupilsAreReadBackFromSheetsAndKeyWeekByWeek) {
  std::string list = "name,level\n";
  for (int pupil = 1; pupil <= 30; ++pupil) list += pupil_called(pupil) + (pupil % 2 == 0 ? ",2\n" : ",\n");
  const ClassSet set("--size 6 --weeks 3 --collate section --count 1 --pupils class.csv", list);
  ASSERT_EQ(set.outcome.status, 0) << set.outcome.err;
  ASSERT_EQ(set.sheets.page_count(), 90);
  ASSERT_EQ(set.records.size(), 90U);

  const std::vector<std::string> levels{"easy", "medium", "hard", "expert"};
  std::map<int, GreyPage> key_pictures;
  std::set<std::string> puzzles;
  for (const nlohmann::json& record : set.records) {
    const int week = record["section"];
    const int pupil = record["sheet"];
    const int page = 30 * (week - 1) + pupil;
    const std::string heading = "Week " + std::to_string(week);
    EXPECT_EQ(record["page"], page);
    EXPECT_EQ(record["difficulty"], levels[week - pupil % 2]);
    EXPECT_THAT(set.sheets.text(page), AllOf(HasSubstr(pupil_called(pupil)), HasSubstr(heading)));
    std::string givens = record["puzzle"];
    puzzles.insert(givens);
    std::erase(givens, '.');
    const PdfBox number = word_on(set.sheets, page, "box.").box;
    const PdfBox id = word_on(set.sheets, page, record["id"]).box;
    EXPECT_EQ(text_within(set.sheets, page, {0, number.bottom, 600, id.top}), std::to_string(week) + givens);

    const int key_page = record["solution_page"];
    if (!key_pictures.contains(key_page)) key_pictures[key_page] = set.key.render(key_page, 144);
    EXPECT_EQ(record["solution"], grid_at_id(set.key, key_pictures[key_page], key_page, record["id"], true));
    const PdfBox top{0, 0, 600, word_on(set.key, key_page, "Answer").box.bottom};
    EXPECT_THAT(text_within(set.key, key_page, top), HasSubstr("Week" + std::to_string(week)));
  }
  EXPECT_EQ(puzzles.size(), 90U);
  EXPECT_EQ(set.key.page_count(), 3);
}

TEST_F(Term, PupilByPupilTheKeyNamesEachWeek) {
  const ClassSet set("--size 6 --weeks 2 --difficulty easy,hard --pupils 2");
  EXPECT_THAT(set.sheets.text(2), AllOf(HasSubstr("Sheet 1"), HasSubstr("Week 2")));
  EXPECT_THAT(set.key.text(), ::testing::ContainsRegex("Week 1(.|\n)*Week 2(.|\n)*Week 1(.|\n)*Week 2"));
}

TEST_F(Term, AnArabicKeyHasTheNumberOnTheRightOfALatinName) {
  const ClassSet set("--size 4 --count 1 --language ar --pupils class.csv", "name\nSam\nOla\n");
  const PdfBox name = word_on(set.key, 1, "Ola").box;
  EXPECT_THAT(text_within(set.key, 1, {name.right, name.top, name.right + 20, name.bottom}), HasSubstr("٢"));
}

TEST_F(Term, APupilsLevelRisesOnlyAsFarAsTheGridGoes) {
  scratch_.write("c.csv", "name,level\nSam,easy\n");
  build(
      "--template worksheet --size 4 --variant greater-than --count 1 --weeks 3 --pupils c.csv "
      "--difficulty beginner,easy,medium");
  EXPECT_THAT(listed("difficulty"), ElementsAre("easy", "medium", "medium"));
}

TEST_F(Term, ALevelThatReplacesSeveralSaysSo) {
  scratch_.write("c.csv", "name,level\nSam,easy\n");
  scratch_.write("b.yaml", "sections: [{difficulty: hard}, {difficulty: medium}]");
  EXPECT_THAT(build("b.yaml --template worksheet --count 1 --pupils c.csv"), HasSubstr("c.csv:2: warning"));
  EXPECT_THAT(listed("difficulty"), ElementsAre("easy", "easy"));
}

constexpr const char* kMixedClass = "name,level,size,language\nSam,1,,\nOla,2,9x9,polski\nLou,3,4,de\n";

TEST_F(Term, EachPupilHasTheirSizeAndLanguage) {
  const ClassSet set(
      "--size 6 --count 1 --weeks 2 --difficulty easy,medium --collate section --pupils class.csv",
      kMixedClass);
  ASSERT_EQ(set.sheets.page_count(), 6) << set.outcome.err;
  EXPECT_THAT(set.sheets.text(4), AllOf(HasSubstr("Sam"), HasSubstr("Week 2"), HasSubstr("from 1 to 6")));
  EXPECT_THAT(set.sheets.text(5), AllOf(HasSubstr("Ola"), HasSubstr("Tydzień 2"), HasSubstr("od 1 do 9")));
  EXPECT_THAT(set.sheets.text(6), AllOf(HasSubstr("Lou"), HasSubstr("Woche 2"), HasSubstr("von 1 bis 4")));
  EXPECT_THAT(set.key.text(), AllOf(HasSubstr("Answer key"), Not(HasSubstr("Woche"))));
}

TEST_F(Term, WeeksFromAnyOtherSourceNeedACount) {
  ASSERT_EQ(scratch_.run("gridpress generate --count 4 > own.sdm").status, 0);
  expect_refusal("--source own.sdm --weeks 2", 2, "give `count` as a number");
}

TEST_F(Term, SplitBySectionAWeekIsOneFileWhateverItsSizes) {
  scratch_.write("c.csv", kMixedClass);
  build("--template worksheet --size 6 --count 1 --weeks 2 --difficulty easy --pupils c.csv --split section");
  EXPECT_EQ(files("b"), "01-Week 1.pdf|01-Week 1.solutions.pdf|02-Week 2.pdf|02-Week 2.solutions.pdf\n");
  EXPECT_EQ(pdf("b/02-Week 2").page_count(), 3);
}

TEST_F(Term, AnUnknownSizeOrLanguageNamesItsRow) {
  scratch_.write("c.csv", "name,size,language\nSam,6,nl\nOla,big,\nLou,,Elvish\n");
  expect_refusal("--pupils c.csv", 2, "c.csv:3: error: 'big' is not a size");
  expect_refusal("--pupils c.csv", 2, "c.csv:4: error: gridpress has no language 'Elvish'");
  scratch_.write("c.csv", "name,size\nSam,6\nOla,7\n");
  expect_refusal("--pupils c.csv --count 1", 2, "c.csv:3: error");
  scratch_.write("c.csv", "name,size\nSam,4\nOla,6\n");
  expect_refusal("--pupils c.csv --size 4 --symbols FROG", 2, "c.csv:3: error: this pupil has a 6×6 grid");
  scratch_.write("c.csv", "name,level\nSam,1\n");
  expect_refusal("--pupils c.csv --require x-wing", 2, "give this pupil another level");
  expect_refusal("--language sv", 2, "gridpress language > sv.yaml");
  EXPECT_EQ(scratch_.run("gridpress language > sv.yaml").status, 0);
  EXPECT_EQ(build("--language sv.yaml --count 1"), "");
}

}  // namespace
}  // namespace gridpress::testing
