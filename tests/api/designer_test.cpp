#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "api/designer.h"
#include "api/file_store.h"
#include "api/memory_store.h"
#include "app/book/archive.h"

namespace gridpress::api {
namespace {

TEST(Designer, MakesPuzzlesAgainOnlyWhenTheyChange) {
  MemoryStore files(kMegabyte);
  Designer designer(files);
  const auto makes_puzzles = [&](const std::string& keys) {
    bool made = false;
    const Work work{.on_progress = [&](std::string_view stage, std::size_t, std::size_t) {
      made |= stage == "Making puzzles";
    }};
    designer.preview({{"yaml", "seed: 1\nsize: 6\ndifficulty: easy\nfront: []\n" + keys}}, work);
    return made;
  };
  EXPECT_TRUE(makes_puzzles("count: 2"));
  EXPECT_FALSE(makes_puzzles("count: 2\ntitle: Other\nlayout: 2\npaper: a5\nsymbols: letters"));
  EXPECT_TRUE(makes_puzzles("count: page\nlayout: 2"));
  EXPECT_TRUE(makes_puzzles("count: page\nlayout: 4"));
  EXPECT_TRUE(makes_puzzles("sections: [{count: 1, title: A}]"));
  EXPECT_FALSE(makes_puzzles("sections: [{count: 1, title: B}]"));
}

TEST(Designer, ProblemsOfTheDesignFollowItWhileThePuzzlesStay) {
  MemoryStore files(kMegabyte);
  Designer designer(files);
  const auto problems_with = [&](const std::string& sums) {
    const std::string yaml = "seed: 1\nsize: 6\ntemplate: worksheet\ncount: 1\nquestions: " + sums;
    return designer.preview({{"yaml", yaml}}, {}).at("problems").dump();
  };
  for (int round = 0; round < 2; ++round) {
    EXPECT_THAT(problems_with("multiply"), ::testing::HasSubstr("giveaways"));
    EXPECT_EQ(problems_with("[multiply, divide]"), "[]");
  }
}

Json preview_of(const std::string& keys, const std::string& part = "") {
  MemoryStore files(kMegabyte);
  const std::string yaml = "seed: 1\nsize: 4\nfront: []\nlayout: 1\n" + keys;
  return Designer(files).preview({{"yaml", yaml}, {"part", part}, {"pages", {0, 1, 2, 3, 4, 5, 6, 7}}}, {});
}

/// "0:1 2:1a": the index of the page, the grid's number, and whether it is an answer.
std::string grids_in(const Json& preview) {
  std::string text;
  for (const auto& page : preview.at("grids").items()) {
    for (const Json& grid : page.value())
      text += page.key() + ':' + grid.at("number").dump() + (grid.at("answer") ? "a " : " ");
  }
  return text;
}

TEST(Designer, TellsWhichGridsAPageShows) {
  EXPECT_EQ(grids_in(preview_of("count: 2\nfirst_number: 7")), "0:7 1:8 2:7a 2:8a ");
  EXPECT_EQ(grids_in(preview_of("count: 2\nsolutions: separate", ".solutions.pdf")), "0:1a 0:2a ");
  EXPECT_EQ(grids_in(preview_of("count: 2\nbooklet: true")), "0:1 1:1a 1:2 1:2a ");
  EXPECT_EQ(grids_in(preview_of("sections: [{count: 1}, {count: 1}]\nsplit: section")), "1:1 2:1a 4:2 5:2a ");
}

TEST(Designer, NamesAPupilsGridAsItIsPrinted) {
  const Json grid = preview_of("template: worksheet\ncount: 1\npupils: 2").at("grids").at("1").at(0);
  EXPECT_EQ(grid.at("number"), 2);
  EXPECT_EQ(grid.at("printed"), 1);
}

TEST(Designer, ShowsEveryPaperOfTheFirstVolume) {
  const Json preview = preview_of("count: 1\nvolumes: 3\npaper: [a4, letter]", ".letter.pdf");
  EXPECT_EQ(preview.at("parts").at(0).at("suffix"), ".a4.pdf");
  EXPECT_EQ(preview.at("parts").at(1).at("width"), 612);
  EXPECT_EQ(preview.at("part"), ".letter.pdf");
  EXPECT_EQ(preview.at("volumes"), 3);
  EXPECT_EQ(preview.at("files"), Json::array());
}

TEST(Designer, ArchivesEveryFileOfARun) {
  MemoryStore files(16 * kMegabyte);
  const Json id = Designer(files).archive(
      {{"yaml", "size: 4\nsections: [{title: A}]\nvolumes: 2\npaper: [a4, a5]\nsplit: section"},
       {"name", "x/y"}},
      {});
  std::vector<std::string> paths;
  for (const app::ArchivedFile& file : app::unzipped(InputFile::in_memory("x.zip", *files.find(id))))
    paths.push_back(file.folder + file.name);
  EXPECT_THAT(paths, ::testing::UnorderedElementsAre(
                         "x-y-1.a4/01-A.pdf", "x-y-1.a5/01-A.pdf", "x-y-1.puzzles.jsonl", "x-y-2.a4/01-A.pdf",
                         "x-y-2.a5/01-A.pdf", "x-y-2.puzzles.jsonl", "design/x-y.yaml"));
}

}  // namespace
}  // namespace gridpress::api
