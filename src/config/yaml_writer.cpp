#include "config/yaml_writer.h"

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace gridpress::config {
namespace {

bool fits_a_line(const nlohmann::ordered_json& group) {
  constexpr std::size_t kLongestList = 80;
  return group.empty() || (group.is_array() && group.dump().size() <= kLongestList &&
                           std::ranges::all_of(group, &nlohmann::ordered_json::is_string));
}

void emit_value(YAML::Emitter& out, const nlohmann::ordered_json& value) {
  if (value.is_null()) {
    out << YAML::Null;
  } else if (value.is_primitive()) {
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    // The emitter would leave a lone carriage return bare, where it reads as a line's end.
    if (text.find('\r') != std::string::npos) out << YAML::DoubleQuoted;
    out << text;
  } else {
    out << (fits_a_line(value) ? YAML::Flow : YAML::Block)
        << (value.is_array() ? YAML::BeginSeq : YAML::BeginMap);
    for (const auto& entry : value.items()) {
      if (value.is_object()) out << entry.key();
      emit_value(out, entry.value());
    }
    out << (value.is_array() ? YAML::EndSeq : YAML::EndMap);
  }
}

}  // namespace

std::string to_yaml(const nlohmann::ordered_json& values) {
  YAML::Emitter out;
  emit_value(out, values);
  return std::string(out.c_str()) + '\n';
}

}  // namespace gridpress::config
