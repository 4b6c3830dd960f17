#include "explain/particles.h"

#include <array>
#include <optional>
#include <string_view>

#include "base/utf8.h"

namespace gridpress::explain {
namespace {

struct Particle {
  std::string_view both;
  std::string_view after_consonant;
  std::string_view after_vowel;
};

constexpr std::array<Particle, 4> kParticles{
    {{"은(는)", "은", "는"}, {"이(가)", "이", "가"}, {"을(를)", "을", "를"}, {"과(와)", "과", "와"}}};

/// As the text is read aloud in Korean.
std::optional<bool> ends_in_consonant(std::string_view text) {
  const std::u32string characters = decode_utf8(text);
  const std::size_t index = characters.find_last_not_of(U"’”)");
  if (index == std::u32string::npos) return std::nullopt;
  const char32_t last = characters[index];

  // Unicode orders the syllables in runs of 28 endings, the first of which is the open one.
  if (last >= U'가' && last <= U'힣') return (last - U'가') % 28 != 0;
  if ((last >= U'0' && last <= U'9') || (last >= U'A' && last <= U'Z')) {
    return std::u32string_view(U"013678LMNR").find(last) != std::u32string_view::npos;
  }
  return std::nullopt;
}

}  // namespace

std::string with_fitting_particles(std::string text) {
  for (const Particle& particle : kParticles) {
    for (auto at = text.find(particle.both); at != std::string::npos; at = text.find(particle.both, at + 1)) {
      if (const auto is_closed = ends_in_consonant(std::string_view(text).substr(0, at))) {
        text.replace(at, particle.both.size(), *is_closed ? particle.after_consonant : particle.after_vowel);
      }
    }
  }
  return text;
}

}  // namespace gridpress::explain
