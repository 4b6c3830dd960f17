#pragma once

#include "draw/document.h"
#include "render/pdf/file.h"

namespace gridpress::render {

/// Stores an image in the given inks: photographs as JPEG, anything else without loss.
ObjectId embed_image(PdfFile& file, const draw::Image& image, draw::Inks inks);

}  // namespace gridpress::render
