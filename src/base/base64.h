#pragma once

#include <string>
#include <string_view>

namespace gridpress {

/// As data URLs and `atob` expect it: the standard alphabet, padded, on one line.
std::string base64(std::string_view bytes);

}  // namespace gridpress
