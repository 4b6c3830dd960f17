#include <string>

#include "cli/print_run.h"

namespace gridpress::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

using Splitting = PrintRun;

TEST_F(Splitting, EachSectionIsABookWithItsOwnAnswers) {
  scratch_.write("b.yaml", R"(
size: 6
notes: id
split: section
sections:
  - {title: "Week 1: a/b?", count: 1}
  - {title: "../Week 2", count: 1}
)");
  EXPECT_EQ(build("b.yaml"), "");
  EXPECT_EQ(files(), "b|b.puzzles.jsonl|b.yaml\n");
  EXPECT_EQ(files("b"), "01-Week 1- a-b.pdf|02-Week 2.pdf\n");
  const Pdf second = pdf("b/02-Week 2");
  EXPECT_THAT(second.text(listed<int>("page")[1]), HasSubstr(listed("id")[1]));
  EXPECT_THAT(second.text(), Not(HasSubstr(listed("id")[0])));
  EXPECT_THAT(second.text(listed<int>("solution_page")[1]), HasSubstr("Solutions"));
}

TEST_F(Splitting, PupilsOfOneNameGetAFileEachAndNoneGetsTheKey) {
  scratch_.write("class.csv", "name\nSam\nSam\nSAM\nCon\nA|B\n");
  build("--template worksheet --size 4 --count 1 --pupils class.csv --split pupil --solutions back");
  EXPECT_EQ(files("b"), "A-B.pdf|Con_.pdf|SAM (3).pdf|Sam (2).pdf|Sam.pdf\n");
  const std::vector<std::string> ids = listed("id");
  const Pdf second = pdf("b/Sam (2)");
  EXPECT_EQ(second.page_count(), 1);
  EXPECT_THAT(second.text(), AllOf(HasSubstr(ids[1]), Not(HasSubstr(ids[0]))));
  for (const std::string& id : ids) EXPECT_THAT(pdf("b.solutions").text(), HasSubstr(id));
}

TEST_F(Splitting, ADatedPageIsNamedForItsDay) {
  build(
      "--template handout --size 4 --count 2 --solutions none --split page --notes id "
      "--dates-from 2027-01-25 --dates-every week");
  EXPECT_EQ(files("b"), "page-01-2027-01-25.pdf|page-02-2027-02-01.pdf\n");
  EXPECT_THAT(pdf("b/page-02-2027-02-01").text(), HasSubstr(listed("id")[1]));
}

TEST_F(Splitting, KeepsWhatElseIsInTheFolderAndNamesWhatIsStale) {
  const std::string keys = "--template worksheet --size 4 --count 1 --split pupil --pupils ";
  build(keys + "2");
  scratch_.write("b/notes.txt", "mine");
  scratch_.write("b/sheet-01.pdf", "%PDF-1.4 a scan");
  EXPECT_THAT(build(keys + "1"), AllOf(HasSubstr("b/sheet-02.pdf: warning: this file is not from this build"),
                                       HasSubstr("kept as b/sheet-01.1.pdf")));
  EXPECT_EQ(files("b"), "notes.txt|sheet-01.1.pdf|sheet-01.pdf|sheet-02.pdf\n");
}

TEST_F(Splitting, WhatCannotBeSplitIsRefused) {
  expect_refusal("--count 1 --split pupil", 2, "this book has no pupils to split it by");
  expect_refusal("--split page --printer kdp", 2, "takes a book as one file");
  expect_refusal("--split page --booklet", 2, "cannot be folded into a booklet");
  scratch_.write("b", "a file");
  expect_refusal("--count 1 --split page", 1, "this is a file, and a folder is needed");
}

}  // namespace
}  // namespace gridpress::testing
