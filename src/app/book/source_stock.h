#pragma once

#include <compare>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "app/puzzles/puzzle_files.h"

namespace gridpress::app {

/// All that a section can ask of a source's puzzle, apart from its sheet.
struct Traits {
  Kind kind;
  int part = 0;          ///< As book::Batch::part.
  logic::Level level{};  ///< As listed, or else as graded.
  int clues = 0;
  logic::Rating rating;
  logic::Technique technique;
  std::vector<int> shown_rules;  ///< Those that occur, by their places among the variant's.

  auto operator<=>(const Traits&) const = default;
};

/// The puzzles of a source that are still free. Those with the same traits wait in one queue, so a request
/// costs the number of queues and of puzzles taken, however long the file is.
class SourceStock {
 public:
  using Wish = std::function<bool(const Traits&)>;

  SourceStock() = default;
  explicit SourceStock(std::vector<SourcePuzzle> puzzles);

  /// The first that fit, up to `most`, in the order of the file. A `sheet` narrows them to that pupil's.
  std::vector<SourcePuzzle> take(const Wish& wish, std::optional<int> sheet, int most);
  /// How many `take` could give.
  std::ptrdiff_t count(const Wish& wish, std::optional<int> sheet) const;
  std::ptrdiff_t size() const { return left_; }

 private:
  using Queue = std::vector<std::size_t>;  ///< Of indices into `puzzles_`, with the earliest at the back.

  std::vector<SourcePuzzle> puzzles_;
  std::map<int, std::map<Traits, Queue>> by_sheet_;
  std::ptrdiff_t left_ = 0;
};

}  // namespace gridpress::app
