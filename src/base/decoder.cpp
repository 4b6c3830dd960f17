#include "base/decoder.h"

#include <algorithm>
#include <cerrno>
#include <cstdint>

#include "base/diagnostic.h"

namespace gridpress {

Decoder::Decoder(const char* encoding, std::size_t unit)
    : converter_(iconv_open("UTF-8", encoding)), unit_(unit) {
  if (reinterpret_cast<std::intptr_t>(converter_) != -1) return;
  throw Error(Failure::Unmet, {}, std::string("this system cannot read text in ") + encoding,
              "save the file as UTF-8");
}

std::string Decoder::decode(std::string_view piece) {
  constexpr std::string_view kReplacement = "\uFFFD";
  waiting_ += piece;
  char* in = waiting_.data();
  std::size_t in_left = waiting_.size();
  // No byte becomes more than three.
  std::string text(3 * in_left, '\0');
  char* out = text.data();
  std::size_t out_left = text.size();
  while (iconv(converter_, &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ) {
    out = std::ranges::copy(kReplacement, out).out;
    out_left -= kReplacement.size();
    in += unit_;
    in_left -= unit_;
  }
  waiting_.erase(0, waiting_.size() - in_left);
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace gridpress
