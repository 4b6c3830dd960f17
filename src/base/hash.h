#pragma once

#include <cstdint>
#include <string_view>

// Seeds and puzzle ids rest on these hashes, so their results never change.
namespace gridpress {

/// A bijection that spreads each input bit over the whole word (the SplitMix64 finaliser).
constexpr std::uint64_t mix(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

inline constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;

/// Folds `value` into `hash`; the order of values matters.
constexpr std::uint64_t combine(std::uint64_t hash, std::uint64_t value) {
  return mix(hash + kGoldenRatio + mix(value));
}

constexpr std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = text.size();
  for (const char byte : text) hash = combine(hash, static_cast<unsigned char>(byte));
  return hash;
}

}  // namespace gridpress
