#include "formats/puzzles/apps/apps.h"

namespace gridpress::formats {

std::optional<Assembled> read_app_format(std::string_view text, const Place& place, Lookahead& rest) {
  for (AppReader* read :
       {read_solo_id, read_solo_save, read_keen_id, read_unequal_id, read_hodoku_line, pass_sadman_progress,
        read_candidate_line, read_candidate_grid, read_link, name_unread_format}) {
    if (std::optional<Assembled> made = read(text, place, rest)) return made;
  }
  return std::nullopt;
}

}  // namespace gridpress::formats
