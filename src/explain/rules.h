#pragma once

#include <string>
#include <vector>

#include "explain/wording.h"

namespace gridpress::explain {

struct RuleText {
  std::string text;
  std::vector<Cell> example{};       ///< Cells to show it on; none for the opening and the closing remark.
  std::vector<const Rule*> rules{};  ///< Those that it tells, if the cells are a constraint's.
  bool is_reach = false;             ///< Whether the first cell must differ from each of the others.
  bool is_classic = false;           ///< Whether it is about rows, columns or boxes.
};

/// The rules of the wording's geometry.
std::vector<RuleText> rules(const Wording& wording);
std::string rules_in_one_sentence(const Wording& wording);

/// The `advice` of the first of the variant's rules that has any; else empty.
std::string advice_key(const Variant& variant);

}  // namespace gridpress::explain
