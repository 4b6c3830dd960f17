#pragma once

#include <cstdint>

// Limits that both the readers of files and the book's keys enforce.
namespace gridpress {

/// Wider than a size_t may be, so that multiples of it cannot wrap.
inline constexpr std::uint64_t kMegabyte = 1 << 20;

inline constexpr int kMaxPupils = 2000;

}  // namespace gridpress
