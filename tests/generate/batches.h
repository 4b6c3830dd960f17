#pragma once

#include <string>
#include <utility>
#include <vector>

#include "generate/generator.h"

namespace gridpress::testing {

inline std::vector<logic::GradedPuzzle> batch_of(generate::Generator& generator,
                                                 const generate::Recipe& recipe, int count, int threads = 1) {
  std::vector<logic::GradedPuzzle> made;
  generator.make(recipe, 0, count, {.threads = threads}, [&](logic::GradedPuzzle graded) {
    made.push_back(std::move(graded));
    return true;
  });
  return made;
}

inline std::vector<logic::GradedPuzzle> batch_of(const generate::Recipe& recipe, int count, int threads = 1) {
  generate::Generator generator(1);
  return batch_of(generator, recipe, count, threads);
}

inline std::vector<std::string> lines_of(const std::vector<logic::GradedPuzzle>& batch) {
  std::vector<std::string> lines;
  for (const logic::GradedPuzzle& graded : batch) lines.push_back(to_line(graded.puzzle.givens));
  return lines;
}

}  // namespace gridpress::testing
