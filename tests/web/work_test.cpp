#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <thread>

#include "web/designer.h"
#include "web/file_store.h"
#include "web/job.h"

namespace gridpress::web {
namespace {

TEST(Job, IsCancelledWhenNobodyListens) {
  const Job endless = [](const Json&, const Work& work) -> Json {
    for (;; std::this_thread::yield()) work.report("Counting", 1, 2);
  };
  std::string last;
  run_job(endless, {}, 1, [&](std::string_view line) {
    last = line;
    return false;
  });
  EXPECT_TRUE(Json::parse(last).contains("problems"));
}

TEST(FileStore, DropsWhatWasUnusedForLongest) {
  const std::string file(kMegabyte, 'x');
  FileStore shelf(3 * kMegabyte);
  const std::string used = shelf.put(file);
  const std::string unused = shelf.put(file);
  EXPECT_EQ(*shelf.find(used), file);
  shelf.put(file);
  EXPECT_NE(shelf.find(used), nullptr);
  EXPECT_EQ(shelf.find(unused), nullptr);
}

TEST(Designer, MakesPuzzlesAgainOnlyWhenTheyChange) {
  FileStore shelf(kMegabyte);
  Designer designer(shelf);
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

}  // namespace
}  // namespace gridpress::web
