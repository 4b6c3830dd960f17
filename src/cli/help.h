#pragma once

#include <string>

#include "cli/command.h"

namespace gridpress::cli {

std::string program_help();
std::string command_help(const Command& command);

/// The same content in roff.
std::string man_page();

}  // namespace gridpress::cli
