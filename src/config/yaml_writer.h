#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace gridpress::config {

/// Whole lines, laid out as people write a config: in blocks, but with short lists of words on one line.
std::string to_yaml(const nlohmann::ordered_json& values);

}  // namespace gridpress::config
