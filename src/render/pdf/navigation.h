#pragma once

#include <span>

#include "draw/document.h"
#include "render/pdf/file.h"

namespace gridpress::render {

/// From a page's coordinates to PDF's, which start at the bottom left of the bleed.
draw::Transform to_pdf_space(const draw::Page& page);
/// "[left bottom right top]" for a box on the page.
std::string pdf_box(const draw::Page& page, const draw::Rect& box);

/// Adds the links, bookmarks and page labels. `pages` holds each page's object.
void add_navigation(PdfFile& file, const draw::Document& document, std::span<const ObjectId> pages);

}  // namespace gridpress::render
