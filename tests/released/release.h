#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "support/scratch.h"

namespace gridpress::testing {

using Json = nlohmann::json;

/// A scratch folder that starts as a copy of fixtures/released.
class Release : public Scratch {
 public:
  Release() { copy(fixture("released"), path(), std::filesystem::copy_options::recursive); }

  Json json(const std::string& name) const { return Json::parse(read(name)); }
};

inline std::vector<Json> json_lines(const std::string& text) {
  std::vector<Json> values;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) values.push_back(Json::parse(line));
  return values;
}

}  // namespace gridpress::testing
