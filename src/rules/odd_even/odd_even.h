#pragma once

#include "grid/variant.h"

namespace gridpress::odd_even {

const Variant& variant();

/// The digits that a rule of the variant allows in its cell, on the largest board. None for any other rule.
DigitSet digits_of(const Rule& rule);

}  // namespace gridpress::odd_even
