#pragma once

#include "generate/plan.h"

namespace gridpress::generate {

/// How many puzzles a plan for classic 4×4 admits, found by trying them all. Stops counting once
/// there are `enough`.
int census_of_4x4(const Plan& plan, int enough);

}  // namespace gridpress::generate
