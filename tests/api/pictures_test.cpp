#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "api/api.h"
#include "api/memory_store.h"
#include "app/book/archive.h"

namespace gridpress::api {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Key;

class Pictures : public ::testing::Test {
 protected:
  Json ask(const std::string& job, const std::string& keys, Json request, const Work& work = {}) {
    request["yaml"] = "size: 4\nfront: []\npaper: a5\n" + keys;
    return api_.answer(job, request, work);
  }

  std::string file(const Json& answer) { return *files_.find(answer.at("result")); }

  std::map<std::string, std::string> exported(const std::string& keys, const Json& options) {
    std::map<std::string, std::string> files;
    for (auto& [folder, name, bytes] :
         app::unzipped(InputFile::in_memory("x.zip", file(ask("export", keys, options)))))
      files[folder + name] = std::move(bytes);
    return files;
  }

  MemoryStore files_{64 * kMegabyte};
  Api api_{files_};
};

TEST_F(Pictures, ComeAsAZip) {
  EXPECT_THAT(exported("count: 1\nvolumes: 2", {{"subject", "puzzles"}, {"format", "svg"}}),
              ElementsAre(Key("index.csv"), Key("volume-1/001-puzzle.svg"), Key("volume-1/001-solution.svg"),
                          Key("volume-2/001-puzzle.svg"), Key("volume-2/001-solution.svg")));
  EXPECT_THAT(exported("count: 1", {{"subject", "pages"}, {"dpi", 20}}),
              ElementsAre(Key("page-001.png"), Key("page-002.png")));
}

TEST_F(Pictures, OfOneGridAreThoseOfTheExportAndNeedNoNewPuzzles) {
  const std::string keys = "count: 2\nfirst_number: 7";
  const std::map<std::string, std::string> all = exported(keys, {{"subject", "puzzles"}});
  const Work watched{
      .on_progress = [](std::string_view stage, std::size_t, std::size_t) { ADD_FAILURE() << stage; }};
  EXPECT_TRUE(file(ask("picture", keys, {{"number", 8}, {"answer", false}}, watched)) ==
              all.at("008-puzzle.png"));
  EXPECT_TRUE(file(ask("picture", keys, {{"number", 7}, {"answer", true}}, watched)) ==
              all.at("007-solution.png"));
}

TEST_F(Pictures, RefuseWhatCannotBe) {
  EXPECT_THAT(ask("picture", "count: 1", {{"number", 2}}).dump(), HasSubstr("no puzzle 2"));
  EXPECT_THAT(ask("export", "count: 1", {{"dpi", 1000000}}).dump(), HasSubstr("400"));
  EXPECT_THAT(ask("export", "count: 1", {{"format", "gif"}}).dump(), HasSubstr("png or svg"));
}

}  // namespace
}  // namespace gridpress::api
