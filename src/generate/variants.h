#pragma once

#include <optional>
#include <string_view>

#include "base/rng.h"
#include "generate/cost.h"
#include "generate/target.h"
#include "grid/puzzle.h"

// All that the generator needs to know about variants.
namespace gridpress::generate {

/// A puzzle with exactly one solution, from which digging starts. Most often every cell is given.
struct Draft {
  Puzzle puzzle;
  Digits solution;
};

/// The variant's table of levels. Nothing if the level cannot be made.
std::optional<Target> level_target(const Kind& kind, logic::Level level);

/// Why the kind lacks the levels that level_target has nothing for.
std::string_view why_levels_lack(const Kind& kind);

/// Whether the variant's extra houses let a search dig so deep that its puzzles nearly always come
/// out harder than `ceiling`, and so slowly that it is quicker to dig by logic.
bool search_digs_too_deep(const Kind& kind, logic::Rating ceiling);

/// A fresh board with its solution, or nothing if this attempt failed. Work beyond that of filling a
/// plain grid is added to `cost`.
std::optional<Draft> make_draft(const Kind& kind, const Target& target, Rng& rng, Cost& cost);

/// Whether a dug puzzle keeps the promises that are peculiar to its variant.
bool suits_variant(const Puzzle& puzzle);

}  // namespace gridpress::generate
