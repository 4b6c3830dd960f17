#include "base/decimals.h"

#include <fast_float/fast_float.h>

#include <cmath>

namespace gridpress {

// std::from_chars would do, but libc++ has it for doubles only from version 20.
std::optional<double> take_decimal(std::string_view& text, Notation notation) {
  using Format = fast_float::chars_format;
  double value = 0;
  const auto [end, error] =
      fast_float::from_chars(text.data(), text.data() + text.size(), value,
                             notation == Notation::Fixed ? Format::fixed : Format::general);
  if (error != std::errc{} || !std::isfinite(value)) return std::nullopt;
  text.remove_prefix(end - text.data());
  return value;
}

}  // namespace gridpress
