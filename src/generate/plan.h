#pragma once

#include <optional>

#include "generate/recipe.h"
#include "generate/target.h"
#include "logic/grading/levels.h"

namespace gridpress::generate {

/// A recipe with its level looked up and its defaults filled in.
struct Plan {
  Kind kind;
  Target target;
  Symmetry symmetry = Symmetry::None;
  std::optional<logic::Level> level;  ///< Set unless the recipe replaces a part of it.
  std::optional<logic::Technique> technique;
  /// Whether a dig that stalls above the target's clues is good enough.
  bool takes_extra_clues = false;
  bool hunts = false;  ///< For the technique (generate/hunt.h), rather than digging at random.

  bool admits_clues(int count) const;
  bool admits(const logic::Grade& grade) const;
};

/// The recipe's size and level must exist.
Plan plan_of(const Recipe& recipe);

/// The ratings that the recipe's `rating` and `require` leave; low is above high if they leave none.
Range<logic::Rating> ratings_asked(const Recipe& recipe);

/// Whether a puzzle with one of these ratings can keep the promise.
bool can_keep(const logic::Promise& promise, Range<logic::Rating> ratings);

}  // namespace gridpress::generate
