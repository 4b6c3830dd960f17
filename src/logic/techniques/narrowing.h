#pragma once

#include <vector>

#include "logic/board/board.h"
#include "logic/rule_hooks.h"
#include "logic/step.h"

namespace gridpress::logic {

/// The rows of a rule that brings no techniques. Their technique has the rule's name, and narrows one
/// constraint: its last open cell by the filled ones alone, or else all its cells by their candidates.
std::vector<RuleRung> narrowing_rungs(const Rule& rule);

}  // namespace gridpress::logic
