#pragma once

// Limits that both the readers of files and the book's keys enforce.
namespace gridpress {

inline constexpr int kMaxPupils = 2000;

}  // namespace gridpress
