#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace gridpress::cli {

enum class Shell : std::uint8_t { Bash, Zsh, Fish };
constexpr auto names_of(Shell) { return std::array{"bash", "zsh", "fish"}; }

/// A script that completes commands, flags and their values.
std::string completion_script(Shell shell);

}  // namespace gridpress::cli
