#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "draw/document.h"
#include "render/picture.h"

namespace gridpress::render {

/// An image for a screen, where it is `width` points wide.
std::string image_data_url(const draw::Image& image, double width, double dpi, draw::Inks inks);

/// Says where an image of that width is to be found. Without one, images are embedded.
using ImageAddress = std::function<std::string(const draw::ImagePtr& image, double width)>;

/// The trimmed page as an SVG file on white that needs no fonts or other files. Glyphs are outlines, and
/// each line carries its text as a label. Ids follow from content, so several can stand in one web page.
std::string to_svg(const draw::Page& page, draw::Inks inks = draw::Inks::Rgb,
                   const ImageAddress& address_of = {});

/// The same for design programs, some of which lose what is drawn by reference: here text is plain paths.
std::string to_plain_svg(const draw::Page& page, const PictureLook& look);
/// Whether to_plain_svg wrote this file, and nobody has changed it since.
bool is_own_svg(std::string_view bytes);

}  // namespace gridpress::render
