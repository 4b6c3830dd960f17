#pragma once

#include <string>
#include <string_view>

#include "draw/image.h"

namespace gridpress::draw {

/// Throws Error (BadInput) at `name`.
Image decode_jpeg(std::string_view bytes, const std::string& name);

/// The image's own file if it has one.
std::string encode_jpeg(const Image& image);

}  // namespace gridpress::draw
