#pragma once

#include <string>

#include "draw/canvas.h"
#include "render/pdf/font.h"
#include "text/line.h"

namespace gridpress::render {

/// Writes the operators that show one run of a text, on a page where y grows downwards.
/// The font is called F and its object's number.
void write_run(std::string& out, const text::Run& run, const draw::Text& whole, PdfFont& font);

}  // namespace gridpress::render
