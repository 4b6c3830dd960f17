#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "app/player/player_data.h"
#include "base/diagnostic.h"
#include "platform/work.h"

namespace gridpress::web {

using app::Json;

/// Answers one kind of request, or throws Error.
using Job = std::function<Json(const Json& request, const Work& work)>;

Json problems_json(const std::vector<Diagnostic>& diagnostics);

/// Runs a job and sends lines of JSON: any number of {"progress"}, then {"result"} or {"problems"}.
/// When `send` fails, the browser has stopped listening, and that cancels the work.
void run_job(const Job& job, const Json& request, int threads,
             const std::function<bool(std::string_view)>& send);

}  // namespace gridpress::web
