#include "server/job_stream.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <string>
#include <thread>

namespace gridpress::server {
namespace {

TEST(JobStream, StopsTheWorkWhenNobodyListens) {
  const auto until_stopped = [](const Work& work) -> api::Json {
    while (!work.is_stopped()) std::this_thread::yield();
    return "stopped";
  };
  std::string last;
  stream_job(until_stopped, 1, [&](std::string_view line) {
    last = line;
    return false;
  });
  EXPECT_EQ(last, "\"stopped\"\n");
}

}  // namespace
}  // namespace gridpress::server
