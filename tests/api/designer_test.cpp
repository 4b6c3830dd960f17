#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>

#include "api/designer.h"
#include "api/file_store.h"
#include "api/memory_store.h"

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

}  // namespace
}  // namespace gridpress::api
