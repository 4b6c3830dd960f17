#pragma once

#include <span>

#include "explain/rules.h"
#include "layout/diagram/diagram.h"

namespace gridpress::layout {

/// Square pictures of rules at work in a solved puzzle. It refers to what it is given.
struct RulePictures {
  const Context& context;
  const book::Symbols& symbols;
  const logic::GradedPuzzle& example;

  /// One for all the rules, which must be a single one unless they are rules of constraints.
  Figure of(std::span<const explain::RuleText> rules, double side) const;
};

}  // namespace gridpress::layout
