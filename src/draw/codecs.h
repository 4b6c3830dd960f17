#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "draw/image.h"

// PNG and JPEG. The decoders throw Error (BadInput) at `name`.
namespace gridpress::draw {

Image decode_png(std::string_view bytes, const std::string& name);
Image decode_jpeg(std::string_view bytes, const std::string& name);

std::string encode_png(const Image& image);
/// The image's own file if it has one.
std::string encode_jpeg(const Image& image);

/// For the decoders: an image without pixels yet, unless it would be over the limit.
Image sized_image(const std::string& name, std::size_t width, std::size_t height, int channels);
[[noreturn]] void refuse_damaged(const std::string& name, std::string_view detail);

}  // namespace gridpress::draw
