#pragma once

#include "grid/variant.h"

// Killer sudoku. Its one rule is the cage: cells whose digits differ and add up to the constraint's value.
namespace gridpress::killer {

const Variant& variant();
const Rule& cage_rule();

}  // namespace gridpress::killer
