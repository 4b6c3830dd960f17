#include "base/seed.h"

#include <cstdint>
#include <random>

namespace gridpress {

std::string fresh_seed() {
  std::random_device device;
  return std::to_string(std::uniform_int_distribution<std::uint64_t>(1'000'000'000, 9'999'999'999)(device));
}

}  // namespace gridpress
