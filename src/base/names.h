#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

// An enum gets its public names from an overload of `names_of` beside it, in the order of its values:
//
//   enum class Boxes { Wide, Tall };
//   constexpr auto names_of(Boxes) { return std::array{"wide", "tall"}; }
namespace gridpress {

template <class Enum>
inline constexpr auto kNames = names_of(Enum{});

template <class Enum>
constexpr std::string_view name_of(Enum value) {
  return kNames<Enum>[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> from_name(std::string_view name) {
  for (std::size_t i = 0; i < kNames<Enum>.size(); ++i) {
    if (name == kNames<Enum>[i]) return static_cast<Enum>(i);
  }
  return std::nullopt;
}

}  // namespace gridpress
