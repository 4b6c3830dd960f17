#pragma once

#include <cstdint>

namespace gridpress {

/// Which singles are filled. Each of the first three includes those before it.
enum class Singles : std::uint8_t { LastCells, HiddenInBlocks, Hidden, Naked, All };

/// The singles that were open at one moment.
struct Round {
  int empty = 0;  ///< Cells, before the round.
  int filled = 0;
  int hidden_in_blocks = 0;
  int naked = 0;

  bool operator==(const Round&) const = default;
};

}  // namespace gridpress
