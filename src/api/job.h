#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "platform/work.h"

namespace gridpress::api {

using Json = nlohmann::ordered_json;

/// Answers one kind of request, or throws Error.
using Job = std::function<Json(const Json& request, const Work& work)>;

}  // namespace gridpress::api
