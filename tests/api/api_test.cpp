#include "api/api.h"

#include <gmock/gmock.h>

#include <atomic>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include "api/memory_store.h"

namespace gridpress::api {
namespace {

using ::testing::HasSubstr;

TEST(Api, AnswersMalformedRequestsWithProblems) {
  MemoryStore files(kMegabyte);
  Api api(files);
  const std::set<std::string> needing_nothing{"form", "about", "english", "signature"};
  for (const std::string& job : api.job_names()) {
    const Json reply = api.answer(job, {{"yaml", 1}, {"record", "x"}, {"language", 1}}, {});
    EXPECT_TRUE(reply.contains(needing_nothing.contains(job) ? "result" : "problems")) << job;
  }
  EXPECT_THAT(api.answer("nope", {}, {}).dump(), HasSubstr("there is no job `nope`"));
}

TEST(Api, StopsWhenTold) {
  std::atomic<bool> stop = false;
  const Work work{.on_progress = [&](auto...) { stop = true; }, .stop = &stop};
  MemoryStore files(kMegabyte);
  const Json reply = Api(files).answer("preview", {{"yaml", "size: 6\ncount: 50"}}, work);
  EXPECT_THAT(reply.at("problems").dump(), HasSubstr("stopped before the end"));
}

TEST(Api, BuildsJustTheFilesThatThePreviewLists) {
  MemoryStore files(16 * kMegabyte);
  Api api(files);
  Json draft = {{"yaml", "seed: 1\nsize: 4\ncount: 2\nsolutions: separate\nplay: true"}};
  EXPECT_EQ(api.answer("preview", draft, {}).at("result").at("files"),
            Json({".pdf", ".solutions.pdf", ".html", ".puzzles.jsonl"}));
  const auto build = [&](const char* suffix) {
    draft["suffix"] = suffix;
    const Json reply = api.answer("build", draft, {});
    return reply.contains("result") ? *files.find(reply.at("result")) : reply.dump();
  };
  EXPECT_TRUE(build(".pdf").starts_with("%PDF"));
  EXPECT_TRUE(build(".solutions.pdf").starts_with("%PDF"));
  EXPECT_TRUE(build(".pdf") != build(".solutions.pdf"));
  EXPECT_TRUE(build(".html").starts_with("<!doctype html>"));
  EXPECT_THAT(build(".puzzles.jsonl"), HasSubstr(R"("puzzle":)"));
  EXPECT_THAT(build(".cover.pdf"), HasSubstr("this book has no such file"));
}

}  // namespace
}  // namespace gridpress::api
