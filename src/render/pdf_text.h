#pragma once

#include <string>

#include "draw/plane.h"
#include "render/pdf_font.h"
#include "text/line.h"

namespace gridpress::render {

/// Writes the operators that show a run whose line starts at `origin`, on a page where y grows downwards.
/// The font is called F and its object's number.
void write_run(std::string& out, const text::Run& run, draw::Point origin, PdfFont& font);

}  // namespace gridpress::render
