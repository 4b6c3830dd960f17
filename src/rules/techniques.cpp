#include "rules/techniques.h"

#include <set>

#include "logic/grading/ladder.h"
#include "rules/variants.h"

namespace gridpress::rules {

std::span<const logic::Technique> techniques() {
  static const std::vector<logic::Technique> all = [] {
    std::set<logic::Technique> found;
    for (const Variant* variant : variants()) {
      for (const logic::Rung& rung : logic::ladder({.variant = variant})) found.insert(rung.technique);
    }
    return std::vector(found.begin(), found.end());
  }();
  return all;
}

std::vector<std::string> technique_names() {
  std::vector<std::string> names;
  for (const logic::Technique technique : techniques()) names.emplace_back(name_of(technique));
  return names;
}

std::optional<logic::Technique> technique_named(std::string_view name) {
  for (const logic::Technique technique : techniques()) {
    if (name_of(technique) == name) return technique;
  }
  return std::nullopt;
}

}  // namespace gridpress::rules
