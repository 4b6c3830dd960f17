#include "formats/record/tags.h"

#include <fmt/format.h>

#include <algorithm>

namespace gridpress::formats {

std::string tags_of(const Record& record) {
  const Kind& kind = record.puzzle.kind();
  if (kind.variant == Variant::Classic || kind.variant == Variant::Samurai) return {};
  std::string tags;
  for (const Field& field : fields_of(record)) {
    const bool is_rule = field.name == "variant" || field.name == "regions" || field.name == "cages" ||
                         (field.name == "boxes" && kind.boxes == Boxes::Tall);
    if (is_rule) tags += fmt::format(" {}={}", field.name, field.text);
  }
  return tags;
}

Tags take_tags(std::string& line) {
  Tags tags;
  if (line.find('=') == std::string::npos) return tags;
  for (const std::string name : {"variant", "boxes", "regions", "cages"}) {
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
