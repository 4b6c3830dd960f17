#include "app/puzzles/shuffle.h"

#include <string>
#include <unordered_set>
#include <utility>

#include "grid/transform.h"

namespace gridpress::app {

int shuffled_copies(const formats::Record& original, int count, Rng& rng,
                    const std::function<void(const formats::Record&)>& sink) {
  std::unordered_set<std::string> ids{puzzle_id(original.puzzle)};
  int made = 0;
  // If one of n disguises is left, 20 n draws miss it twice in a thousand million times.
  for (int misses = 0; made < count && misses < 20 * (made + 2);) {
    const Transform transform = random_transform(*original.puzzle.geometry, rng);
    Puzzle copy = transformed(original.puzzle, transform);
    if (!ids.insert(puzzle_id(copy)).second) {
      ++misses;
      continue;
    }
    misses = 0;
    ++made;
    sink({std::move(copy), transformed(original.solution, transform), original.status, original.grade});
  }
  return made;
}

}  // namespace gridpress::app
