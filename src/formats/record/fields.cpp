#include "formats/record/fields.h"

#include <set>

#include "formats/puzzles/cells.h"

namespace gridpress::formats {
namespace {

constexpr std::string_view kOwnFields =
    "format solution size boxes variant clues regions cages constraints status difficulty rating "
    "rating_is_lower_bound tier technique minutes id number section section_title label page solution_page "
    "week sheet volume pupil language level_hidden word word_line questions seed generator";

constexpr std::string_view kIdleFields =
    "title name author source url link date created comment comments note notes copyright license licence "
    "tags "
    "level score index uuid hash count total results version message solutions solved answer answers state "
    "saved "
    "progress current";

std::set<std::string_view> field_set(std::string_view names) {
  const std::vector<std::string_view> each = parts_between(names, " ");
  return {each.begin(), each.end()};
}

}  // namespace

bool is_idle_field(std::string_view name) {
  static const std::set<std::string_view> idle = field_set(kIdleFields);
  return idle.contains(name);
}

bool is_known_field(std::string_view name) {
  static const std::set<std::string_view> own = field_set(kOwnFields);
  return own.contains(name) || is_idle_field(name);
}

}  // namespace gridpress::formats
