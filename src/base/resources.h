#pragma once

#include <filesystem>

namespace gridpress {

/// The folder that holds the running program.
std::filesystem::path program_folder();

/// A file that ships with the program, such as "fonts/Inter-Regular.ttf".
std::filesystem::path resource_path(const std::filesystem::path& relative);

}  // namespace gridpress
