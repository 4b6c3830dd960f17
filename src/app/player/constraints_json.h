#pragma once

#include <nlohmann/json.hpp>

#include "grid/geometry.h"
#include "text/catalogue.h"

namespace gridpress::app {

/// All that the browser needs of what a puzzle demands beyond its houses: the marks to paint, the groups of
/// further peers, and what a screen reader says of each constraint (the catalogue's `player.RULE`).
nlohmann::ordered_json constraints_json(const text::Catalogue& words, const Geometry& geometry);

}  // namespace gridpress::app
