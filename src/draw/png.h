#pragma once

#include <string>
#include <string_view>

#include "draw/image.h"

namespace gridpress::draw {

/// Throws Error (BadInput) at `name`.
Image decode_png(std::string_view bytes, const std::string& name);

std::string encode_png(const Image& image);

}  // namespace gridpress::draw
