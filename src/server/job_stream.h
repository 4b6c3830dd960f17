#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "api/job.h"

namespace gridpress::server {

std::string json_line(const api::Json& json);

/// Runs `answer` on a thread of its own and sends lines of JSON: any number of {progress}, then the
/// reply. When `send` fails, the browser has stopped listening, and that stops the work.
void stream_job(const std::function<api::Json(const Work&)>& answer, int threads,
                const std::function<bool(std::string_view)>& send);

}  // namespace gridpress::server
