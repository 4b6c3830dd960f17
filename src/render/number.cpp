#include "render/number.h"

#include <array>
#include <charconv>
#include <cmath>

namespace gridpress::render {
namespace {

long long steps_per_unit(double value) {
  const double size = std::abs(value);
  return size >= 10 ? 100 : size >= 1 ? 10'000 : 100'000;
}

}  // namespace

double rounded(double value) {
  const auto steps = static_cast<double>(steps_per_unit(value));
  return std::round(value * steps) / steps;
}

void append_numbers(std::string& out, std::initializer_list<double> values) {
  for (const double value : values) {
    const long long steps = steps_per_unit(value);
    const long long count = std::llround(std::abs(value) * static_cast<double>(steps));
    if (value < 0 && count > 0) out += '-';
    if (count >= steps || count == 0) {
      std::array<char, 20> whole{};
      out.append(whole.data(), std::to_chars(whole.data(), whole.data() + whole.size(), count / steps).ptr);
    }
    if (count % steps != 0) out += '.';
    for (long long rest = count % steps, place = steps / 10; rest > 0; rest %= place, place /= 10) {
      out += static_cast<char>('0' + rest / place);
    }
    out += ' ';
  }
}

std::string numbers(std::initializer_list<double> values) {
  std::string out;
  append_numbers(out, values);
  out.pop_back();
  return out;
}

}  // namespace gridpress::render
