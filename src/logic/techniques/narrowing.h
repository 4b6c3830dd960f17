#pragma once

#include "logic/board/board.h"
#include "logic/rule_hooks.h"
#include "logic/step.h"

namespace gridpress::logic {

/// The row of a rule that brings no techniques. Its technique has the rule's name.
RuleRung narrowing_rung(const Rule& rule);

}  // namespace gridpress::logic
