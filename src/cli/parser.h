#pragma once

#include <string>
#include <vector>

#include "cli/command.h"

namespace gridpress::cli {

/// Reads the words that follow the command's name. Throws Error (BadInput).
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

}  // namespace gridpress::cli
