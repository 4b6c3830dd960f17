#pragma once

#include <cstdint>
#include <memory>

#include "grid/geometry.h"
#include "solve/toolbox.h"

namespace gridpress::solve {

/// What can be told about a blank cell without solving any other.
enum class Glance : std::uint8_t {
  Forced,   ///< It is a single of a sort that the toolbox has.
  Free,     ///< It lies on a chain of blanks along which two digits can trade places.
  Unclear,  ///< Neither.
};

/// Follows a puzzle as its clues come and go, and solves it forward with a toolbox. It keeps no steps,
/// which makes it far cheaper than a grader. Each thread needs its own.
class Deducer {
 public:
  virtual ~Deducer() = default;

  /// `solution` must be a solution of `givens`.
  virtual void start(const Digits& givens, const Digits& solution) = 0;
  /// The cell must be given.
  virtual void blank(Cell cell) = 0;
  virtual void give(Cell cell) = 0;

  virtual Glance glance(Cell cell, Toolbox toolbox) const = 0;

  /// Whether the toolbox, which must be short of Search, fills the cell.
  virtual bool derives(Cell cell, Toolbox toolbox) = 0;
  /// The same for the whole board.
  virtual bool finishes(Toolbox toolbox) = 0;
};

std::unique_ptr<Deducer> make_deducer(const Geometry& geometry);

}  // namespace gridpress::solve
