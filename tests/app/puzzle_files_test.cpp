#include "app/puzzles/puzzle_files.h"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "generate/generator.h"
#include "support/scratch.h"

namespace gridpress::app {
namespace {

InputFile sample_file(const std::string& name) {
  return InputFile::on_disk(testing::fixture("puzzles/" + name));
}

Error error_of_source(const InputFile& file) {
  try {
    Diagnostics diagnostics;
    read_source(file, {}, {}, diagnostics);
  } catch (const Error& error) {
    return error;
  }
  throw std::logic_error(file.name() + " was accepted");
}

TEST(PuzzleFiles, ASourceComesVerifiedAndGradedInItsOrder) {
  Diagnostics diagnostics;
  const std::vector<SourcePuzzle> puzzles =
      read_source(sample_file("mixed.sdm"), {}, {.threads = 2}, diagnostics);
  ASSERT_EQ(puzzles.size(), 3U);
  EXPECT_EQ(puzzles[2].place.line, 4);
  EXPECT_EQ(puzzles[2].grade.level, logic::Level::Easy);
  EXPECT_THAT(to_line(puzzles[2].solution), ::testing::StartsWith("536487192"));
}

TEST(PuzzleFiles, AnUnsoundOrUnreadableSourceIsNamedByLine) {
  EXPECT_EQ(error_of_source(sample_file("clash.txt")).failure(), Failure::Unmet);
  const Error unreadable = error_of_source(sample_file("short-line.sdm"));
  EXPECT_EQ(unreadable.failure(), Failure::BadInput);
  EXPECT_EQ(unreadable.diagnostics().front().place.line, 2);
}

TEST(PuzzleFiles, OnlyAListFromAnotherGeneratorKeepsItsGrades) {
  Diagnostics diagnostics;
  logic::GradedPuzzle printed = read_source(sample_file("SUDOKU.TXT"), {}, {}, diagnostics).front();
  const logic::Grade measured = printed.grade;
  printed.grade.minutes += 1;
  const auto reread = [&](int generator) {
    const std::string list = to_json(formats::record_of(printed, {.generator = generator}));
    return read_source(InputFile::in_memory("list", list), {}, {}, diagnostics).front().grade.minutes;
  };
  EXPECT_DOUBLE_EQ(reread(generate::kGeneratorVersion), measured.minutes);
  EXPECT_DOUBLE_EQ(reread(generate::kGeneratorVersion + 1), printed.grade.minutes);
}

TEST(PuzzleFiles, ExcludedPuzzlesGetTheirBoxesButNeedNotBeSound) {
  Diagnostics diagnostics;
  EXPECT_EQ(read_puzzles(sample_file("tall-boxes.txt"), diagnostics).at(0).kind().boxes, Boxes::Tall);
  EXPECT_EQ(read_puzzles(sample_file("clash.txt"), diagnostics).size(), 1U);
  EXPECT_THROW(read_puzzles(sample_file("short-line.sdm"), diagnostics), Error);
}

}  // namespace
}  // namespace gridpress::app
