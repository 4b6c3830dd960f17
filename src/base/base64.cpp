#include "base/base64.h"

#include <cstddef>
#include <cstdint>

namespace gridpress {

std::string base64(std::string_view bytes) {
  constexpr std::string_view kSextets = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  text.reserve((bytes.size() + 2) / 3 * 4);
  for (std::size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view three = bytes.substr(start, 3);
    std::uint32_t bits = 0;
    for (std::size_t i = 0; i < three.size(); ++i)
      bits |= static_cast<std::uint8_t>(three[i]) << (16 - 8 * i);
    for (std::size_t i = 0; i < 4; ++i) text += i <= three.size() ? kSextets[bits >> (18 - 6 * i) & 63] : '=';
  }
  return text;
}

}  // namespace gridpress
