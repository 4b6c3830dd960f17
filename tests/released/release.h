#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "support/json_lines.h"
#include "support/scratch.h"

namespace gridpress::testing {

using Json = nlohmann::json;

/// A scratch folder that starts as a copy of fixtures/released.
class Release : public Scratch {
 public:
  Release() { copy(fixture("released"), path(), std::filesystem::copy_options::recursive); }

  Json json(const std::string& name) const { return Json::parse(read(name)); }
};

}  // namespace gridpress::testing
