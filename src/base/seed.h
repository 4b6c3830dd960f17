#pragma once

#include <string>

namespace gridpress {

/// Ten random digits, for a user who gave no seed. Seeds are text; hash_text makes one a number.
std::string fresh_seed();

}  // namespace gridpress
