#pragma once

#include <vector>

#include "base/question.h"
#include "base/rng.h"
#include "book/design.h"
#include "grid/puzzle.h"

namespace gridpress::book {

/// All the sums that a drill allows for the digits of one size of grid.
class QuestionBank {
 public:
  QuestionBank(const Drill& drill, int size);

  /// The digits that no sum gives, and those that only giveaways do.
  std::vector<int> unreachable() const;
  std::vector<int> given_away() const;

  /// Whether they are a sum of the drill for each given.
  bool allows(const Questions& questions, const Puzzle& puzzle) const;
  /// The operations take turns, and no sum comes again until its digit has had all the others.
  Questions pose(const Puzzle& puzzle, Rng rng) const;

 private:
  Drill drill_;
  /// For each digit from 1, a pile for each operation that gives it. Giveaways are there only for want of
  /// any other sum.
  std::vector<std::vector<std::vector<Question>>> piles_;
};

/// For each operation, the sum with the most digits that the drill may print on such a grid.
std::vector<Question> longest_questions(const Drill& drill, int size);

/// Reports what keeps a section's givens from being printed as sums.
void check_drill(const SectionLook& look, const Kind& kind, Diagnostics& diagnostics);

}  // namespace gridpress::book
