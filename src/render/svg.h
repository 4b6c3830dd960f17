#pragma once

#include <string>

#include "draw/document.h"

namespace gridpress::render {

/// The trimmed page as an SVG file on white that needs no fonts or other files. Glyphs are outlines, and
/// each line carries its text as a label. Ids follow from content, so several can stand in one web page.
std::string to_svg(const draw::Page& page, draw::Inks inks = draw::Inks::Rgb);

}  // namespace gridpress::render
