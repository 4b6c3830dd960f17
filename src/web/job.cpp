#include "web/job.h"

#include <atomic>
#include <chrono>
#include <future>
#include <mutex>
#include <nlohmann/json.hpp>
#include <string>

namespace gridpress::web {
namespace {

constexpr std::chrono::milliseconds kHeartbeat(100);

Json outcome_of(std::future<Json>& answer) {
  std::vector<Diagnostic> problems;
  try {
    return {{"result", answer.get()}};
  } catch (const Error& error) {
    problems = error.diagnostics();
  } catch (const Json::exception& error) {
    problems = {{{}, std::string("the request is malformed: ") + error.what(), "load the page again"}};
  } catch (const std::exception& error) {
    problems = {{{}, error.what(), "this is a fault in gridpress; please report it"}};
  }
  return {{"problems", problems_json(problems)}};
}

}  // namespace

Json problems_json(const std::vector<Diagnostic>& diagnostics) {
  Json problems = Json::array();
  for (const auto& [place, cause, cure, severity] : diagnostics) {
    const char* grade = severity == Severity::Error     ? "error"
                        : severity == Severity::Warning ? "warning"
                                                        : "note";
    problems.push_back({{"severity", grade},
                        {"cause", cause},
                        {"cure", cure},
                        {"key", place.key},
                        {"file", place.file},
                        {"line", place.line}});
  }
  return problems;
}

void run_job(const Job& job, const Json& request, int threads,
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
  std::future<Json> answer = std::async(std::launch::async, [&] { return job(request, work); });
  while (answer.wait_for(kHeartbeat) == std::future_status::timeout) {
    if (!send(app::json_text(latest_progress()) + '\n')) stop = true;
  }
  send(app::json_text(outcome_of(answer)) + '\n');
}

}  // namespace gridpress::web
