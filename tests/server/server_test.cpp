#include "server/server.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <httplib.h>

#include <future>
#include <latch>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "api/job.h"
#include "base/limits.h"
#include "base/strings.h"
#include "support/scratch.h"

namespace gridpress::server {
namespace {

using api::Json;
using ::testing::HasSubstr;

/// Every request goes to a server of the test's own, on a free loopback port.
class Served : public ::testing::Test {
 protected:
  // Only a server that is already answering can be stopped.
  Served() { client_.Get("/"); }
  ~Served() override { server_.stop(); }

  int status_of(const httplib::Headers& headers) {
    return client_.Post("/api/form", headers, "{}", "text/plain")->status;
  }

  /// The reply's last line.
  Json ask(const std::string& job, const Json& request) {
    const std::string lines = client_.Post("/api/" + job, request.dump(), "application/json")->body;
    return Json::parse(split(trim(lines), '\n').back());
  }

  Server server_{0, 1};
  std::future<void> running_ = std::async(std::launch::async, [this] { server_.run(); });
  httplib::Client client_{"127.0.0.1", server_.port()};
};

TEST_F(Served, AnswersOnlyItsOwnHostAndOrigin) {
  const std::string own = fmt::format("localhost:{}", server_.port());
  EXPECT_EQ(status_of({{"Host", own}, {"Origin", "http://" + own}}), 200);
  for (const std::string& other : {std::string("example.org"), own + ".example.org",
                                   std::string("localhost:1"), std::string("localhost")}) {
    EXPECT_EQ(client_.Get("/", {{"Host", other}})->status, 403) << other;
    EXPECT_EQ(client_.Get("/", {{"Origin", "http://" + other}})->status, 403) << other;
  }
  EXPECT_EQ(status_of({{"Origin", "null"}}), 403);
  EXPECT_EQ(client_.Get("/")->get_header_value("Connection"), "close");
}

TEST_F(Served, RefusesBodiesItCannotBoundBeforeReadingThem) {
  const auto status = [&](const std::string& path, const httplib::Headers& headers) {
    httplib::Request request;
    request.method = "POST";
    request.path = path;
    request.headers = headers;
    return client_.send(request)->status;
  };
  EXPECT_EQ(status("/api/edit", {{"Content-Length", "5000000"}}), 413);
  EXPECT_EQ(status("/api/files", {{"Content-Length", "70000000"}}), 413);
  EXPECT_EQ(status("/api/files", {{"Content-Length", "18446744073709551617"}}), 413);
  EXPECT_EQ(status("/api/files", {{"Transfer-Encoding", "chunked"}}), 411);
  EXPECT_EQ(status("/api/files", {{"Content-Encoding", "gzip"}}), 411);
}

TEST_F(Served, TakesAnUploadOfJustTheLimitAndGivesItBack) {
  const std::string file(64 * kMegabyte, 'x');
  const std::string id = Json::parse(client_.Post("/api/files", file, "image/png")->body).at("result");
  EXPECT_TRUE(client_.Get("/api/files?id=" + id)->body == file);
}

TEST_F(Served, ExplainsMalformedRequests) {
  const std::string deep = R"({"changes":)" + std::string(50'000, '[') + std::string(50'000, ']') + '}';
  for (const std::string& body : {std::string("{"), std::string("[]"), deep}) {
    EXPECT_EQ(client_.Post("/api/edit", body, "application/json")->status, 400);
  }
  EXPECT_TRUE(ask("edit", {{"yaml", 1}}).contains("problems"));
}

TEST_F(Served, ReadsAndWritesNoPathThatARequestNames) {
  const testing::Scratch scratch;
  const std::string path = scratch.write("class.txt", "Pupil A\n");
  for (const std::string& url :
       {path, "/../.." + path, "/api/files?id=" + path, std::string("/../book.yaml")}) {
    EXPECT_EQ(client_.Get(url)->status, 404) << url;
  }
  for (const char* key :
       {"pupils", "source", "exclude", "logo", "template", "language", "printer", "fonts", "front"}) {
    const Json reply = ask("preview", {{"yaml", fmt::format("{}: {}", key, path)}});
    EXPECT_THAT(reply.dump(), HasSubstr("there is no file `class.txt`")) << key;
  }
  const std::string yaml = "size: 6\ncount: 1\noutput: " + scratch.path("out.pdf").string();
  const std::string id = ask("build", {{"yaml", yaml}, {"suffix", ".pdf"}}).at("result");
  EXPECT_TRUE(client_.Get("/api/files?id=" + id)->body.starts_with("%PDF"));
  EXPECT_FALSE(scratch.has("out.pdf"));
}

TEST_F(Served, BoundsConcurrentWorkAndFreesItOnCancel) {
  constexpr int kJobs = 4;
  std::latch started(kJobs);
  std::latch cancelled(1);
  const auto hold_a_turn = [&] {
    httplib::Request request;
    request.method = "POST";
    request.path = "/api/preview";
    request.body = R"({"yaml": "difficulty: extreme\ncount: 100000"})";
    request.content_receiver = [&](const char*, std::size_t, std::uint64_t, std::uint64_t) {
      started.count_down();
      cancelled.wait();
      return false;
    };
    httplib::Client("127.0.0.1", server_.port()).send(request);
  };
  std::vector<std::future<void>> holders(kJobs);
  for (std::future<void>& holder : holders) holder = std::async(std::launch::async, hold_a_turn);
  started.wait();
  EXPECT_EQ(status_of({}), 503);
  cancelled.count_down();
  while (status_of({}) == 503) continue;
}

TEST_F(Served, NamesAPortThatIsInUse) {
  EXPECT_THAT([&] { Server(server_.port(), 1); },
              ::testing::ThrowsMessage<Error>(HasSubstr(fmt::format("port {} is in use", server_.port()))));
}

}  // namespace
}  // namespace gridpress::server
