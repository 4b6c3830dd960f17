#pragma once

#include <vector>

#include "api/job.h"
#include "base/diagnostic.h"

namespace gridpress::api {

/// A list of what src/browser/common/types.js calls a Problem.
Json problems_json(const std::vector<Diagnostic>& diagnostics);

/// {problems}: the reply to a request that cannot be met.
Json refusal(const std::vector<Diagnostic>& diagnostics);

}  // namespace gridpress::api
