#pragma once

#include <string>

#include "logic/technique.h"
#include "text/catalogue.h"

namespace gridpress::explain {

/// "X-Wing", "Hidden single"
std::string technique_name(const text::Catalogue& catalogue, logic::Technique technique);
/// How the technique works, whatever the puzzle.
std::string technique_idea(const text::Catalogue& catalogue, logic::Technique technique);

}  // namespace gridpress::explain
