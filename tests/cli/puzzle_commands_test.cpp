#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <vector>

#include "base/strings.h"
#include "support/naive_solver.h"
#include "support/scratch.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Runs commands in a folder that holds the sample puzzle files.
class PuzzleCommands : public ::testing::Test {
 protected:
  PuzzleCommands() { std::filesystem::copy(fixture("puzzles") / "", scratch.path()); }

  Outcome run(const std::string& arguments, std::string_view input = "") const {
    return scratch.run("gridpress " + arguments, input);
  }

  static std::vector<nlohmann::json> records(const Outcome& outcome) {
    std::vector<nlohmann::json> parsed;
    for (const std::string_view line : split(trim(outcome.out), '\n'))
      parsed.push_back(nlohmann::json::parse(line));
    return parsed;
  }

  const std::string puzzle =
      "8.......49..1.3.....7.8.....7..618.3.1.3.8.5.5.324..1.....9.1.....6.5..82.......6";
  const std::string solution = naive_solutions({puzzle}).at(0);
  Scratch scratch;
};

TEST_F(PuzzleCommands, SolvesEverySoundSampleFile) {
  const Outcome outcome =
      run("solve --format jsonl SUDOKU.TXT mixed.sdm header.sdk ruled.ss titled.txt sheet.csv "
          "table.csv folder.opensudoku notepad.txt solo.txt tall-boxes.txt");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(records(outcome).size(), 17U);
  for (const nlohmann::json& record : records(outcome)) {
    EXPECT_EQ(naive_solutions({record["puzzle"], record["size"], record["boxes"]}),
              std::vector<std::string>{record["solution"]});
    EXPECT_FALSE(record.contains("difficulty"));
  }
  EXPECT_THAT(outcome.err, AllOf(HasSubstr("tall-boxes.txt:1"), HasSubstr("tall boxes")));
}

TEST_F(PuzzleCommands, GivesOneSolutionForBothSpellingsOfASixteen) {
  const Outcome numbers = run("solve sixteen.txt --format line");
  EXPECT_EQ(numbers.out.size(), 257U);
  EXPECT_EQ(run("solve sixteen-hex.txt --format line").out, numbers.out);
}

TEST_F(PuzzleCommands, PrintsAGridThatItCanReadAgain) {
  EXPECT_THAT(run("solve SUDOKU.TXT").out, HasSubstr("│ 9 4 3 │ 7 5 2 │ 8 6 1 │"));
  EXPECT_EQ(run("solve | gridpress solve --format line", puzzle + '\n' + puzzle).out,
            solution + '\n' + solution + '\n');
}

TEST_F(PuzzleCommands, NamesABadLineAndHandlesTheRest) {
  const Outcome outcome = run("solve short-line.sdm missing.txt solo.txt --format line");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(split(trim(outcome.out), '\n').size(), 3U);
  EXPECT_THAT(outcome.err,
              AllOf(HasSubstr("short-line.sdm:2"), HasSubstr("80 cells, not 81"), HasSubstr("missing.txt")));
}

TEST_F(PuzzleCommands, NamesBothCellsOfAClash) {
  for (const std::string command : {"solve", "grade", "hint", "shuffle", "stats"}) {
    const Outcome outcome = run(command + " clash.txt");
    EXPECT_EQ(outcome.status, 1) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_THAT(outcome.err, HasSubstr("no solution: 8 stands in both r1c1 and r1c2")) << command;
  }
}

TEST_F(PuzzleCommands, NamesExactlyTheGivensWhoseRemovalMendsAPuzzle) {
  const std::string slip = "83" + puzzle.substr(2);
  const Outcome outcome = run("solve", slip);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("r1c2 (then 5)"));
  for (std::size_t cell = 0; cell < slip.size(); ++cell) {
    const bool mends =
        slip[cell] != '.' && !naive_solutions({std::string(slip).replace(cell, 1, ".")}).empty();
    const std::string name = 'r' + std::to_string(cell / 9 + 1) + 'c' + std::to_string(cell % 9 + 1);
    EXPECT_EQ(outcome.err.find(name) != std::string::npos, mends) << name << ' ' << outcome.err;
  }
}

TEST_F(PuzzleCommands, ShowsTwoSolutionsAndWhereTheyDiffer) {
  const Outcome outcome = run("solve two-solutions.txt");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("differ in r1c1, r1c3, r2c1 and r2c3"));
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("[1] 2 │[3] 4 │\n│[3]"), HasSubstr("[3] 2 │[1] 4 │\n│[1]")));
}

TEST_F(PuzzleCommands, GivesEveryPuzzleARecordButOnlySoundOnesAGrade) {
  const Outcome outcome = run("grade --format jsonl clash.txt two-solutions.txt variants.jsonl");
  EXPECT_EQ(outcome.status, 1);
  std::vector<std::string> statuses;
  for (const nlohmann::json& record : records(outcome)) {
    statuses.push_back(record["status"]);
    EXPECT_EQ(record.contains("rating"), record["status"] == "unique");
  }
  EXPECT_THAT(statuses, ::testing::ElementsAre("none", "multiple", "unique", "multiple"));
}

TEST_F(PuzzleCommands, BelievesNothingThatARecordClaims) {
  nlohmann::json record = records(run("grade --format jsonl", puzzle)).at(0);
  const nlohmann::json truth = record;
  record["difficulty"] = "extreme";
  record["solution"] = std::string(81, '1');
  const Outcome outcome = run("grade --format jsonl", record.dump());
  EXPECT_EQ(records(outcome).at(0), truth);
  EXPECT_THAT(outcome.err, HasSubstr("warning"));
}

TEST_F(PuzzleCommands, KeepsTheOrderOfTheInputOnAnyNumberOfThreads) {
  ASSERT_EQ(run("shuffle solo.txt --count 2500 --seed 1 > many.txt").status, 0);
  const Outcome parallel = run("grade many.txt --boxes wide --format line --threads 4");
  EXPECT_EQ(parallel.out, run("grade many.txt --boxes wide --format line --threads 1").out);
  EXPECT_EQ(scratch.run("cut -c 1-36", parallel.out).out, scratch.read("many.txt"));
}

TEST_F(PuzzleCommands, ReadsAListOfTallPuzzlesAsTall) {
  const Outcome outcome = run("shuffle tall-boxes.txt --count 200 --seed 1 | gridpress solve --format jsonl");
  for (const nlohmann::json& record : records(outcome)) EXPECT_EQ(record["boxes"], "tall");
  EXPECT_EQ(run("solve tall-boxes.txt --boxes wide").status, 1);
}

TEST_F(PuzzleCommands, ShufflesIntoDistinctCopiesOfTheSameGrade) {
  const nlohmann::json original = records(run("grade --format jsonl", puzzle)).at(0);
  std::set<std::string> seen{puzzle};
  for (const nlohmann::json& copy :
       records(run("shuffle --count 30 --seed 7 | gridpress grade --format jsonl", puzzle))) {
    seen.insert(copy["puzzle"].get<std::string>());
    for (const char* field : {"clues", "difficulty", "rating", "tier"})
      EXPECT_EQ(copy[field], original[field]);
  }
  EXPECT_EQ(seen.size(), 31U);
  EXPECT_EQ(run("shuffle --seed 7", puzzle).out, run("shuffle --seed 7", puzzle).out);
}

TEST_F(PuzzleCommands, SaysWhenAKillerHasNoMoreDisguises) {
  const std::string killer = scratch.run("head -n 1 variants.jsonl").out;
  const Outcome outcome = run("shuffle --count 50", killer);
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("allow only"));
  EXPECT_EQ(run("solve", outcome.out).status, 0);
  EXPECT_THAT(run("shuffle --format sdm", killer).err, HasSubstr("no way to hold"));
}

TEST_F(PuzzleCommands, HintsAtTheNextDigit) {
  EXPECT_THAT(run("hint SUDOKU.TXT").out,
              AllOf(HasSubstr("Hidden single"), HasSubstr("r2c2"), HasSubstr("│ 1 [7] 6 │")));
  EXPECT_THAT(run("hint SUDOKU.TXT --language nl").out,
              AllOf(HasSubstr("[ ] komt hier"), Not(HasSubstr("Hidden"))));
  EXPECT_THAT(run("hint", solution).out, HasSubstr("solved already"));
}

TEST_F(PuzzleCommands, HintsAllTheWayToTheSolution) {
  std::string cells = puzzle;
  for (const nlohmann::json& step : records(run("hint --all --format jsonl", puzzle))) {
    for (const nlohmann::json& placed : step["placements"]) {
      cells.at(placed["cell"]) = static_cast<char>('0' + placed["digit"].get<int>());
    }
  }
  EXPECT_EQ(cells, solution);
}

TEST_F(PuzzleCommands, ListsCandidatesAndTheirNumber) {
  EXPECT_THAT(run("hint SUDOKU.TXT --candidates").out, HasSubstr("r1c2    4 5 8  (3 candidates)\n"));
  EXPECT_EQ(records(run("hint two-solutions.txt --candidates --format jsonl")).at(0)["candidates"].size(),
            4U);
}

TEST_F(PuzzleCommands, DrawsOneSvgDocument) {
  const Outcome outcome = run("solve mixed.sdm solo.txt --format svg");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(outcome.out.find("<svg"), outcome.out.rfind("<svg"));
  EXPECT_TRUE(trim(outcome.out).ends_with("</svg>"));
}

TEST_F(PuzzleCommands, DescribesFiles) {
  const nlohmann::json stats = records(run("stats - --format jsonl < mixed.sdm")).at(0);
  EXPECT_EQ(stats["count"], 3);
  EXPECT_EQ(stats["clues"], nlohmann::json({{"26", 1}, {"28", 2}}));
  EXPECT_EQ(stats["difficulty"], nlohmann::json({{"easy", 1}, {"medium", 2}}));
  EXPECT_THAT(run("stats mixed.sdm").out,
              AllOf(HasSubstr("3 puzzles"), HasSubstr("█"), Not(HasSubstr("\033"))));
  EXPECT_EQ(run("stats mixed.sdm --difficulty easy").status, 2);
  EXPECT_EQ(run("stats mixed.sdm --alphabet digits").out, run("stats mixed.sdm").out);
}

}  // namespace
}  // namespace gridpress::testing
