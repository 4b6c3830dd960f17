#pragma once

#include "grid/variant.h"

// Sudoku in which a mark stands between every two cells side by side whose digits are related.
namespace gridpress::neighbours {

const Variant& consecutive();
const Variant& kropki();

}  // namespace gridpress::neighbours
