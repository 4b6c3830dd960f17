#include <algorithm>
#include <set>

#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class TermReprint : public PrintRun {
 protected:
  /// As old.jsonl, where the next build does not replace it.
  void keep_list() { scratch_.write("old.jsonl", scratch_.read("b.puzzles.jsonl")); }
};

TEST_F(TermReprint, GivesTheSameSheets) {
  scratch_.write("c.csv", "name,level,size,language\nSam,1,,\nOla,2,9x9,polski\nLou,3,4,de\n");
  const std::string look = "--template worksheet --collate section ";
  const std::string term = look + "--size 6 --count 1 --weeks 2 --difficulty easy,medium --pupils c.csv ";
  build(term + "--questions divide");
  const std::string sheets = pdf("b").text();
  keep_list();
  EXPECT_THAT(build(term + "--source old.jsonl"), Not(HasSubstr("new ones")));
  EXPECT_EQ(pdf("b").text(), sheets);
  for (const char* more : {"", "--pupils c.csv", "--pupils c.csv --weeks 2"}) {
    build(look + "--source old.jsonl " + more);
    EXPECT_EQ(pdf("b").text(), sheets) << more;
  }
}

TEST_F(TermReprint, APupilWhoseLevelChangesGetsNoPuzzleAgain) {
  scratch_.write("rising.yaml", "sections: [{difficulty: easy}, {difficulty: medium}, {difficulty: hard}]");
  for (const auto& [first, again] : {std::pair("--weeks 3", "--weeks 3 --count 1"),
                                     {"--weeks 3", "--count 1"},
                                     {"--weeks 3", ""},
                                     {"rising.yaml", "rising.yaml --count 1"},
                                     {"rising.yaml", ""}}) {
    const std::string look = " --template worksheet --size 6 --pupils c.csv";
    scratch_.write("c.csv", "name,level\nSam,1\nOla,2\n");
    build(first + look + " --count 1");
    const std::vector<std::string> before = listed("id");
    keep_list();
    scratch_.write("c.csv", "name,level\nSam,1\nOla,1\n");
    EXPECT_THAT(build(again + look + " --source old.jsonl"), HasSubstr("new ones are made for Ola"));
    EXPECT_THAT(listed("difficulty"), ElementsAre("easy", "easy", "medium", "medium", "hard", "hard"));
    const auto fresh = Not(::testing::AnyOfArray(before));
    EXPECT_THAT(listed("id"), ElementsAre(before[0], fresh, before[2], fresh, before[4], fresh)) << first;
  }
}

TEST_F(TermReprint, ANewPupilWithEmptyCellsGetsWhatTheBookGaveOrWhatMostHave) {
  for (const char* others : {"Sam,3,9\nOla,1,6\nLou,1,6\n", "Sam,3,9\nKim,3,9\nOla,,9\nLou,3,\n"}) {
    scratch_.write("c.csv", std::string("name,level,size\n") + others);
    build("--template worksheet --size 6 --difficulty easy --count 1 --pupils c.csv");
    keep_list();
    scratch_.write("c.csv", std::string("name,level,size\n") + others + "Newcomer,,\n");
    build("--template worksheet --source old.jsonl --pupils c.csv");
    const std::vector<std::string> pupils = listed("pupil");
    const auto row = std::ranges::find(pupils, "Newcomer") - pupils.begin();
    EXPECT_EQ(listed("difficulty").at(row), "easy") << others;
    EXPECT_EQ(listed<int>("size").at(row), 6) << others;
  }
}

TEST_F(TermReprint, APupilWithANewSizeKeepsTheSums) {
  scratch_.write("c.csv", "name,size\nSam,6\nOla,6\n");
  build("--template worksheet --difficulty easy --count 1 --questions divide --pupils c.csv");
  keep_list();
  for (const char* rows : {"Ola,4\nSam,6\n", "Ola,4\n"}) {
    scratch_.write("c.csv", std::string("name,size\n") + rows);
    build("--template worksheet --source old.jsonl --pupils c.csv");
    EXPECT_THAT(pdf("b").text(1), AllOf(HasSubstr("Ola"), HasSubstr("from 1 to 4"), HasSubstr("÷")));
  }
}

TEST_F(TermReprint, MoreWeeksThanItsListHasAreRefusedWithBothWaysOut) {
  const std::string term = "--template worksheet --size 6 --count 1 --pupils 2 ";
  build(term + "--weeks 3");
  keep_list();
  expect_refusal(term + "--weeks 4 --source old.jsonl", 1, "old.jsonl ends with week 3\n  use `weeks: 3`");
  build(term + "--weeks 4 --exclude old.jsonl");
  EXPECT_EQ(listed("id").size(), 8U);
}

TEST_F(TermReprint, SectionsComeBackWithTheirTitlesLevelsAndSums) {
  scratch_.write("c.csv", "name,level\nSam,1\nOla,3\nLou,\n");
  const std::string look = " --template worksheet --collate section --pupils c.csv";
  for (const char* sections :
       {"[{title: Mon, difficulty: easy, questions: divide}, {title: Tue, difficulty: medium}]",
        "[{title: Mon, difficulty: [easy, medium]}, {title: Tue, difficulty: [medium, hard], size: 9}]",
        "[{title: Mon, difficulty: hard}, {title: Tue, difficulty: easy}]"}) {
    scratch_.write("days.yaml", std::string("size: 6\ncount: 2\nsections: ") + sections);
    build("days.yaml" + look);
    const std::string sheets = pdf("b").text();
    keep_list();
    for (const char* more : {"", " days.yaml", " --count 4"}) {
      EXPECT_THAT(build(look + more + " --source old.jsonl"), Not(HasSubstr("new ones")));
      EXPECT_EQ(pdf("b").text(), sheets) << sections << more;
    }
  }
}

TEST_F(TermReprint, SectionsOfOneLevelKeepTheirOwnPuzzles) {
  scratch_.write("c.csv", "name,level\nSam,\nOla,2\n");
  const std::string look = "days.yaml --template worksheet --size 6 --difficulty easy ";
  for (const char* sections : {"[{title: Mon}, {title: Tue}]", "[{title: Day}, {title: Day}]", "[{}, {}]"}) {
    scratch_.write("days.yaml", std::string("sections: ") + sections);
    for (const char* pupils : {"--pupils c.csv", "--pupils Sam,Ola"}) {
      build(look + pupils);
      const std::string sheets = pdf("b").text();
      keep_list();
      build(look + pupils + " --source old.jsonl");
      EXPECT_EQ(pdf("b").text(), sheets) << sections << pupils;
    }
  }
}

TEST_F(TermReprint, ASectionIsFoundByItsTitleWithOrWithoutTheClass) {
  const std::string look = "days.yaml --template worksheet --size 6 --difficulty easy --layout 1 ";
  scratch_.write("days.yaml", "sections: [{title: Mon}, {title: Tue}]");
  build(look + "--pupils Sam,Ola");
  const std::vector<std::string> before = listed("id");
  keep_list();
  scratch_.write("days.yaml", "sections: [{title: Tue}]");
  for (const char* pupils : {"--pupils Sam,Ola", ""}) {
    build(look + pupils + " --source old.jsonl");
    EXPECT_THAT(listed("id"), ElementsAre(before[2], before[3]));
    EXPECT_THAT(listed("pupil"), ElementsAre("Sam", "Ola"));
  }
}

TEST_F(TermReprint, ANewLevelBringsAWholeSheetAlsoToALonePupil) {
  build("--template worksheet --size 6 --count 2 --difficulty easy,medium --pupils Sam,Ola");
  keep_list();
  for (const char* rows : {"Ola,2\nSam,\n", "Ola,2\n"}) {
    scratch_.write("c.csv", std::string("name,level\n") + rows);
    EXPECT_THAT(build("--source old.jsonl --pupils c.csv"), HasSubstr("new ones are made for Ola"));
    EXPECT_EQ(listed("pupil").at(1), "Ola");
    EXPECT_EQ(listed("difficulty").at(0), "medium");
    EXPECT_EQ(listed("difficulty").at(1), "medium");
  }
}

TEST_F(TermReprint, AClassThatMovesUpRisesFromThere) {
  const std::string term = "--template worksheet --size 6 --count 1 --weeks 3 ";
  build(term + "--pupils Sam,Ola");
  keep_list();
  scratch_.write("c.csv", "name,level\nSam,2\n");
  build(term + "--source old.jsonl --pupils c.csv");
  EXPECT_THAT(listed("difficulty"), ElementsAre("medium", "hard", "expert"));
}

TEST_F(TermReprint, AnotherPupilsLevelOrSizeIsNeverPassedOnInSilence) {
  scratch_.write("c.csv", "name,level,size\nSam,,\nOla,,\nMia Test,3,\nLou,,4\n");
  build("--template worksheet --size 6 --count 1 --difficulty easy --pupils c.csv");
  keep_list();
  EXPECT_THAT(build("--source old.jsonl --pupils 'Sam,Ola,Pia Test,Lou'"),
              AllOf(HasSubstr("Pia Test gets the sheet that was made for Mia Test"),
                    HasSubstr("level is kept for Pia Test,"), HasSubstr("size is kept for Lou,")));

  scratch_.write("c.csv", "name,size\nSam,\nOla,\nLou,4\n");
  build("--template worksheet --size 6 --count 1 --difficulty easy --pupils c.csv");
  keep_list();
  build("--source old.jsonl --pupils Sam,Ola,Newcomer");
  EXPECT_THAT(listed<int>("size"), ElementsAre(6, 6, 6));
}

TEST_F(TermReprint, FewerWeeksAreTheFirstOnesOrAreRefused) {
  const std::string term = "--template worksheet --size 6 --count 1 --pupils 1 ";
  build(term + "--weeks 4 --difficulty easy,hard");
  const std::vector<std::string> before = listed("id");
  keep_list();
  expect_refusal(term + "--weeks 2 --difficulty easy,hard --source old.jsonl", 1,
                 "week 2 of old.jsonl has no such hard puzzle");
  build(term + "--weeks 2 --source old.jsonl");
  EXPECT_THAT(listed("id"), ElementsAre(before[0], before[1]));
}

TEST_F(TermReprint, WeeksWithoutAClassKeepTheListsPupils) {
  build("--template worksheet --size 6 --count 1 --weeks 2 --pupils Sam,Ola");
  const std::string sheets = pdf("b").text();
  keep_list();
  build("--template worksheet --weeks 2 --source old.jsonl");
  EXPECT_EQ(pdf("b").text(), sheets);
  EXPECT_THAT(build("--template worksheet --weeks 2 --count 1 --source old.jsonl"),
              HasSubstr("only 1 of them will get a sheet"));
}

TEST_F(TermReprint, ALevelPicksTheWeeksThatHaveIt) {
  build("--template worksheet --size 6 --count 1 --weeks 3 --pupils Sam,Ola");
  keep_list();
  build("--template worksheet --source old.jsonl --pupils Sam,Ola --difficulty hard");
  EXPECT_THAT(listed<int>("week"), ElementsAre(3, 3));
  expect_refusal("--source old.jsonl --pupils Sam,Ola --difficulty expert", 1, "no such expert puzzle");
}

TEST_F(TermReprint, ANewcomerSharesThePuzzleOfTheirLevelButNotItsSums) {
  scratch_.write("c.csv", "name,level\nSam,1\nOla,1\nLou,3\n");
  build("--template worksheet --size 9 --count 1 --sheets same --questions subtract --pupils c.csv");
  keep_list();
  scratch_.write("c.csv", "name,level\nSam,1\nOla,1\nLou,3\nNewcomer,3\n");
  build("--template worksheet --source old.jsonl --pupils c.csv");
  EXPECT_EQ(listed("id").at(3), listed("id").at(2));
  const auto sums = listed<nlohmann::json>("questions");
  EXPECT_EQ(std::set(sums.begin(), sums.end()).size(), 4U);
}

}  // namespace
}  // namespace gridpress::testing
