#pragma once

#include <string>
#include <vector>

// A plain solver that shares no code with the product's, not even the geometry.
namespace gridpress::testing {

struct NaiveCage {
  int sum = 0;
  std::vector<int> cells;
};

struct NaiveConstraint {
  std::string rule;
  std::vector<int> cells;
  int value = 0;
};

/// The fields of a puzzle record.
struct NaivePuzzle {
  std::string line;  ///< `.` for a blank, `1` to `9`, then `A` to `P`.
  int size = 9;
  std::string boxes = "wide";
  std::string variant = "classic";
  std::string regions;
  std::vector<NaiveCage> cages;
  std::vector<NaiveConstraint> constraints;

  /// Whether the variant is that one, or has it as a part.
  bool is(const std::string& name) const {
    return ('+' + variant + '+').find('+' + name + '+') != std::string::npos;
  }
};

/// Up to `limit` solutions, as lines. Throws std::invalid_argument if the line does not fit the board,
/// or a rule is unknown.
std::vector<std::string> naive_solutions(const NaivePuzzle& puzzle, int limit = 2);

}  // namespace gridpress::testing
