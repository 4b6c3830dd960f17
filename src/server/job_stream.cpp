#include "server/job_stream.h"
#include "app/player/player_data.h"

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <nlohmann/json.hpp>

namespace gridpress::server {
namespace {

using api::Json;

constexpr std::chrono::milliseconds kHeartbeat(100);

}  // namespace

std::string json_line(const Json& json) { return app::json_text(json) + '\n'; }

void stream_job(const std::function<Json(const Work&)>& answer, int threads,
                const std::function<bool(std::string_view)>& send) {
  std::mutex mutex;
  Json progress = {{"stage", ""}, {"done", 0}, {"total", 0}};
  const auto keep_progress = [&](std::string_view stage, std::size_t done, std::size_t total) {
    const std::scoped_lock lock(mutex);
    progress = {{"stage", stage}, {"done", done}, {"total", total}};
  };
  const auto latest_progress = [&] {
    const std::scoped_lock lock(mutex);
    return Json{{"progress", progress}};
  };

  std::atomic<bool> stop = false;
  const Work work{threads, keep_progress, &stop};
  std::future<Json> reply = std::async(std::launch::async, [&] { return answer(work); });
  while (reply.wait_for(kHeartbeat) == std::future_status::timeout) {
    if (!send(json_line(latest_progress()))) stop = true;
  }
  send(json_line(reply.get()));
}

}  // namespace gridpress::server
