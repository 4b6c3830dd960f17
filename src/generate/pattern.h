#pragma once

#include <optional>
#include <vector>

#include "generate/draft.h"
#include "generate/orbits.h"
#include "logic/evidence.h"

namespace gridpress::generate {

/// What a position must be like for one step of a technique.
struct Pattern {
  std::vector<logic::Candidate> present;
  std::vector<logic::Candidate> absent;
};

bool has_patterns(logic::Technique technique);

/// A random one that agrees with the draft's solution, and suits a puzzle whose givens come in these orbits.
/// Nothing if this attempt failed.
std::optional<Pattern> draw_pattern(logic::Technique technique, const Draft& draft, const OrbitMap& orbits,
                                    Rng& rng, const Prices& prices, Cost& cost);

/// The cells that would strike a false candidate if they were given: its own, and some of its peers.
std::vector<Cell> strikers_of(logic::Candidate candidate, const Draft& draft);

/// By cell: those of the present candidates, and all others in their orbits.
std::vector<bool> cells_to_leave_blank(const Pattern& pattern, const OrbitMap& orbits);

}  // namespace gridpress::generate
