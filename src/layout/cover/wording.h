#pragma once

#include <string>

#include "layout/cover/cover_kit.h"

// What a cover says. An empty text is left out.
namespace gridpress::layout {

/// The user's, or that the book has solutions, unless the badge for large print needs the room.
std::string cover_subtitle(const CoverKit& kit);
/// "Easy • Hard", or "Easy to Extreme" for more than three.
std::string cover_levels(const CoverKit& kit);
/// "200 puzzles".
std::string cover_count(const CoverKit& kit);
std::string cover_volume(const CoverKit& kit);
std::string cover_large_print(const CoverKit& kit);

/// A dot between two facts, unless that could be taken for a zero.
std::string cover_joint(const text::Catalogue& words);

}  // namespace gridpress::layout
