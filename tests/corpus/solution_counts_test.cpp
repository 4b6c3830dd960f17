#include <gtest/gtest.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <string>

#include "grid/boards.h"
#include "solve/bands/band_search.h"
#include "solve/general/general_search.h"

namespace gridpress::solve {
namespace {

TEST(SolutionCounts, EverySearchAgreesWithTheTable) {
  const char* corpus = std::getenv("GRIDPRESS_CORPUS");
  if (corpus == nullptr) GTEST_SKIP() << "GRIDPRESS_CORPUS is not set";
  const GeometryPtr geometry = plain_geometry({9});
  std::ifstream file(std::string(corpus) + "/solution_counts.tsv");
  int rows = 0;
  std::string line;
  for (std::getline(file, line); std::getline(file, line); ++rows) {
    SCOPED_TRACE(line);
    std::string givens;
    std::int64_t count = 0;
    std::string solution;
    std::istringstream(line) >> givens >> count >> solution;
    const Puzzle puzzle{geometry, from_line(givens)};

    EXPECT_EQ(make_general_search(*geometry)
                  ->count(puzzle.givens, count + 1, default_budget(*geometry), nullptr)
                  .solutions,
              count);
    for (const Instructions instructions : {Instructions::Portable, best_instructions()}) {
      use_instructions(instructions);
      EXPECT_EQ(count_solutions(puzzle, count + 1), count);
      if (count != 1) continue;
      EXPECT_EQ(to_line(solve(puzzle).solutions.at(0)), solution);
    }
  }
  EXPECT_GT(rows, 0);
}

}  // namespace
}  // namespace gridpress::solve
