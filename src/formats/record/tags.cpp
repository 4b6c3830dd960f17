#include "formats/record/tags.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

namespace gridpress::formats {
namespace {

constexpr std::array kTagNames{"boxes", "variant", "regions", "cages", "constraints"};

}  // namespace

std::string tags_of(const Record& record) {
  const Kind& kind = record.puzzle.kind();
  // A board of several grids is known by its number of cells.
  if (kind.is_classic() || kind.variant->grids.size() > 1) return {};
  const nlohmann::ordered_json fields = fields_of(record);
  std::string tags;
  for (const std::string_view name : kTagNames) {
    if (!fields.contains(name) || (name == "boxes" && kind.boxes != Boxes::Tall)) continue;
    tags += fmt::format(" {}={}", name, field_text(fields, name));
  }
  return tags;
}

Tags take_tags(std::string& line) {
  Tags tags;
  if (line.find('=') == std::string::npos) return tags;
  for (const std::string name : kTagNames) {
    const std::size_t start = line.find(' ' + name + '=');
    if (start == std::string::npos) continue;
    const std::size_t value = start + name.size() + 2;
    const std::size_t end = std::min(line.find_first_of(" \t", value), line.size());
    tags[name] = line.substr(value, end - value);
    line.erase(start, end - start);
  }
  return tags;
}

}  // namespace gridpress::formats
