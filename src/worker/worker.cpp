// Carries the pages' jobs inside a web worker, as server/ does over HTTP. src/browser/standalone/worker.js is
// the other end.
#include <nlohmann/json.hpp>
#include <string>

#include "api/api.h"
#include "api/problems.h"
#include "app/player/player_data.h"
#include "base/seed.h"
#include "platform/wasm/host.h"

namespace gridpress::worker {
namespace {

using api::Json;

/// The page keeps the files, so that they outlast a worker and take none of its memory.
class PageFiles final : public api::FileStore {
 public:
  std::string put(std::string bytes) override {
    std::string id = fresh_seed();
    host::write("files/" + id, bytes);
    return id;
  }

  api::Bytes find(const std::string& id) override {
    std::optional<std::string> bytes = host::read("files/" + id);
    return bytes ? std::make_shared<const std::string>(std::move(*bytes)) : nullptr;
  }
};

Json reply_to(const std::string& job, const Json& request) {
  static PageFiles files;
  static api::Api api(files);
  if (!request.is_object()) return api::refusal({{{}, "the request is malformed", "send a JSON object"}});
  return api.answer(job, request, {.on_progress = host::report});
}

}  // namespace

/// Reads "job" and "request" from the host, and writes "reply".
extern "C" void answer() {
  const Json request = Json::parse(host::read("request").value(), nullptr, false);
  host::write("reply", app::json_text(reply_to(host::read("job").value(), request)));
}

}  // namespace gridpress::worker
