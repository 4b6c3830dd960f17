#pragma once

#include <array>
#include <string>
#include <unordered_map>

#include "layout/page/page_plan.h"

namespace gridpress::layout {

/// The nudges at a puzzle's first move and at its hardest.
using Nudges = std::array<std::string, 2>;
using Hints = std::unordered_map<const book::Entry*, Nudges>;

/// Solves each puzzle step by step, which is too slow to repeat for every plan.
Hints work_out_hints(const Context& context, const Work& work);

/// Sets the references' hint pages.
void add_hints(PagePlan& plan, const Hints& hints);

}  // namespace gridpress::layout
