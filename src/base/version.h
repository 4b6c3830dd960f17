#pragma once

#include <string_view>

namespace gridpress {

std::string_view version();

}  // namespace gridpress
