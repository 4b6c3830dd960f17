#pragma once

#include <filesystem>

namespace gridpress::app {

/// Writes NAME.yaml, a commented config with a fresh seed, and returns its path.
/// Throws Error (Unmet) if that file exists.
std::filesystem::path write_starter(std::filesystem::path name);

}  // namespace gridpress::app
