#pragma once

#include "grid/variant.h"

// The kinds whose digits rise strictly along a constraint's cells: across a sign, or up a thermometer.
namespace gridpress::rising {

const Variant& futoshiki();
const Variant& greater_than();
const Variant& thermo();

const Rule& sign_rule();
const Rule& thermo_rule();

}  // namespace gridpress::rising
