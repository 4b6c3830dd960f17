#pragma once

#include <string>
#include <vector>

namespace gridpress::cli {

/// Runs one command line, given without the program's name, and returns its exit status.
int run(const std::vector<std::string>& words);

}  // namespace gridpress::cli
