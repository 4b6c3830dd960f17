#pragma once

#include <vector>

#include "support/naive_solver.h"

namespace gridpress::testing {

/// Some cells, with every way to fill them.
struct NaiveTable {
  std::vector<int> cells;
  std::vector<std::vector<int>> rows;
};

/// One for each constraint, and for each pair of cells of which the variant itself demands something.
std::vector<NaiveTable> naive_tables(const NaivePuzzle& puzzle);

}  // namespace gridpress::testing
