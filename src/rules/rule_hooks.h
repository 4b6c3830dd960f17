#pragma once

#include <optional>
#include <span>
#include <string>

#include "grid/geometry.h"

namespace gridpress::rules {

/// A rule whose constraints can be wrong in ways that its traits do not tell.
class ChecksRecords {
 public:
  struct Fault {
    std::string cause;  ///< Follows "constraint 3".
    std::string cure;
  };

  /// The constraint has as many cells as the traits allow, all on the board.
  virtual std::optional<Fault> fault_of(const Geometry& board, const Constraint& constraint,
                                        std::span<const Constraint> earlier) const = 0;

 protected:
  ~ChecksRecords() = default;
};

}  // namespace gridpress::rules
