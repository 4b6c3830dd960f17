#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "cli/class_set.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Every puzzle is on its pupil's sheet, and its id finds its answer in the key.
void expect_sheets_and_key_agree(const ClassSet& set) {
  std::map<std::pair<const Pdf*, int>, GreyPage> pictures;
  const auto read = [&](const Pdf& pdf, int page, const std::string& id) {
    const auto [picture, is_new] = pictures.try_emplace({&pdf, page});
    if (is_new) picture->second = pdf.render(page, 144);
    return grid_at_id(pdf, picture->second, page, id, &pdf == &set.key);
  };
  int last_key_page = 1;
  for (const nlohmann::json& record : set.records) {
    const int key_page = record["solution_page"];
    std::string givens = record["puzzle"];
    std::erase(givens, '.');
    EXPECT_EQ(record["page"], record["sheet"]);
    EXPECT_EQ(read(set.sheets, record["page"], record["id"]), givens);
    EXPECT_EQ(record["solution"], read(set.key, key_page, record["id"]));
    EXPECT_GE(key_page, std::exchange(last_key_page, key_page));
  }
}

TEST(Classroom, AClassOfThirtyGetsASheetEachAndAShortKey) {
  const ClassSet set("--size 6 --difficulty easy --pupils 30");
  ASSERT_EQ(set.outcome.status, 0) << set.outcome.err;
  EXPECT_EQ(set.sheets.page_count(), 30);
  EXPECT_LE(set.key.page_count(), 5);
  std::set<std::string> puzzles;
  for (const nlohmann::json& record : set.records) puzzles.insert(record["puzzle"].get<std::string>());
  EXPECT_EQ(puzzles.size(), set.records.size());
  EXPECT_THAT(set.sheets.text(30), AllOf(HasSubstr("Sheet 30"), HasSubstr("Name"), HasSubstr("Class"),
                                         HasSubstr("Date"), HasSubstr("from 1 to 6")));
  expect_sheets_and_key_agree(set);
}

TEST(Classroom, ASpreadsheetsListPutsEachNameOnItsSheetAndInTheKey) {
  const ClassSet set("--size 6 --difficulty easy --pupils '" + fixture("class-lists/class.csv").string() +
                     "'");
  ASSERT_EQ(set.outcome.status, 0) << set.outcome.err;
  const std::vector<std::string> names{"Zoë Voorbeeld", "René Proef", "Sam Test", "Sam Test"};
  ASSERT_EQ(set.sheets.page_count(), 4);
  const std::string key = set.key.text();
  std::size_t at = 0;
  for (int sheet = 1; sheet <= 4; ++sheet) {
    EXPECT_THAT(set.sheets.text(sheet), HasSubstr(names[sheet - 1]));
    at = key.find(names[sheet - 1], at + 1);
    ASSERT_NE(at, std::string::npos);
  }
  expect_sheets_and_key_agree(set);
}

TEST(Classroom, ShuffledSheetsLookDifferentAndKeepTheirGrade) {
  const ClassSet set("--difficulty hard --count 1 --pupils 8 --sheets shuffled");
  ASSERT_EQ(set.outcome.status, 0) << set.outcome.err;
  expect_sheets_and_key_agree(set);
  std::string lines;
  std::set<std::string> solutions;
  for (const nlohmann::json& record : set.records) {
    lines += record["puzzle"].get<std::string>() + '\n';
    solutions.insert(record["solution"].get<std::string>());
  }
  EXPECT_EQ(solutions.size(), 8U);
  const auto grades = json_lines(set.scratch.run("gridpress grade --format jsonl", lines).out);
  ASSERT_EQ(grades.size(), 8U);
  for (const nlohmann::json& grade : grades) {
    for (const char* field : {"difficulty", "rating", "tier", "technique", "minutes"}) {
      EXPECT_EQ(grade[field], set.records.front()[field]) << field;
    }
  }
}

TEST(Classroom, TheSameSheetForAllHasItsAnswersOnce) {
  const ClassSet set("--size 6 --count 2 --pupils 20 --sheets same");
  const std::string key = set.key.text();
  const std::string id = set.records.at(0)["id"];
  EXPECT_THAT(key, AllOf(HasSubstr("All sheets"), HasSubstr(id)));
  EXPECT_EQ(key.find(id), key.rfind(id));
  EXPECT_EQ(set.records.back()["solution_page"], 1);
}

TEST(Classroom, OnlyTheKeyTellsThePupilsLevels) {
  const ClassSet set("--size 6 --pupils class.csv", "name,level\nPupil A,beginner\nPupil B,hard\n");
  EXPECT_THAT(set.sheets.text() + set.sheets.info("Title"),
              AllOf(Not(HasSubstr("Beginner")), Not(HasSubstr("Hard"))));
  EXPECT_THAT(set.key.text(), AllOf(HasSubstr("Beginner"), HasSubstr("Hard")));
}

TEST(Classroom, ALongNameShrinksAndStaysWhole) {
  const std::string name = "Placeholder Example Sample Specimen Prototype Illustration Exemplar Lastname";
  const ClassSet set("--size 4 --pupils class.csv", "name\n" + name + "\n예시 학생\nShort\n");
  const PdfBox last = word_on(set.sheets, 1, "Lastname").box;
  EXPECT_LT(last.right, word_on(set.sheets, 1, "Class").box.left);
  EXPECT_LT(last.height(), word_on(set.sheets, 3, "Short").box.height());
  EXPECT_THAT(set.sheets.text(2), HasSubstr("예시 학생"));
}

TEST(Classroom, TilesAreExactlyTheMissingPieces) {
  const ClassSet set("--size 4 --difficulty hard --symbols WXYZ --tiles");
  ASSERT_EQ(set.sheets.page_count(), 1);
  const std::string puzzle = set.records.at(0)["puzzle"];
  std::string missing;
  for (const char digit : {'1', '2', '3', '4'})
    missing.append(4 - std::ranges::count(puzzle, digit), "WXYZ"[digit - '1']);
  const PdfBox page = set.sheets.size(1);
  EXPECT_EQ(
      text_within(set.sheets, 1, {0, word_on(set.sheets, 1, "Cut").box.bottom, page.right, page.bottom}),
      missing);
}

}  // namespace
}  // namespace gridpress::testing
