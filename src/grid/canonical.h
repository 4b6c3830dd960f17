#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <unordered_map>

#include "grid/puzzle.h"

// Telling puzzles apart. From 6×6 up, a puzzle in disguise (relabelled, turned, or with its lines
// moved in a way that keeps its rules) is the same puzzle. Smaller grids have too few families for
// that, so there only identical puzzles are the same. Complete grids count as puzzles too.
namespace gridpress {

/// Equal for the same puzzle and almost never for two others. Takes microseconds, on any thread.
std::uint64_t fingerprint(const Puzzle& puzzle);

/// The exact test. Its search is bounded, and a pair that outlasts the bound counts as the same.
bool same_puzzle(const Puzzle& a, const Puzzle& b);

/// Remembers puzzles in about 200 bytes each. Not for use by several threads at once.
class PuzzleSet {
 public:
  /// False if the same puzzle is in the set already. `print` must be the puzzle's fingerprint.
  bool insert(const Puzzle& puzzle, std::uint64_t print);
  bool insert(const Puzzle& puzzle) { return insert(puzzle, fingerprint(puzzle)); }

  std::size_t size() const { return packed_.size(); }

 private:
  struct Entry {
    Kind kind;
    std::string bytes;
  };

  std::unordered_multimap<std::uint64_t, Entry> packed_;
};

}  // namespace gridpress
