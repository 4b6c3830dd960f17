#pragma once

#include <nlohmann/json.hpp>

#include "grid/geometry.h"
#include "text/catalogue.h"

namespace gridpress::app {

/// All that the browser needs of what a puzzle demands beyond its houses: the marks to paint, the groups of
/// further peers, and what a screen reader says of each constraint (the catalogue's `player.RULE`,
/// which may name its {cells}, or the {first} and {last} of them).
nlohmann::ordered_json constraints_json(const text::Catalogue& words, const Geometry& geometry);

/// For each constraint, its cells and for each the digits that keep it when the others are right. By these
/// the player, which knows no rules, shows what a wrong digit breaks.
nlohmann::ordered_json checks_json(const Geometry& geometry, const Digits& solution);

}  // namespace gridpress::app
