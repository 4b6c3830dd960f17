#pragma once

#include <vector>

#include "cli/command.h"

namespace gridpress::cli {

/// A flag for every book key that one can hold.
std::vector<Flag> book_flags();

/// The keys that decide the puzzles, with `seed` and `exclude`. config::read_contents reads them.
std::vector<Flag> making_flags(int default_count);

/// The flag of one key.
Flag key_flag(std::string_view name);

}  // namespace gridpress::cli
