#pragma once

#include <string>
#include <vector>

#include "explain/wording.h"

namespace gridpress::explain {

struct RuleText {
  std::string text;
  std::vector<Cell> example{};  ///< Cells to show it on; none for the opening and the closing remark.
  bool is_constraint = false;   ///< Whether those are a constraint's, whose marks must then show.
};

/// The rules of the wording's geometry.
std::vector<RuleText> rules(const Wording& wording);
std::string rules_in_one_sentence(const Wording& wording);

/// The `advice` of the first of the variant's rules that has any; else empty.
std::string advice_key(const Variant& variant);

}  // namespace gridpress::explain
