#pragma once

#include "api/designer.h"

// The designer's pictures. Each job answers with an id in the file store.
namespace gridpress::api {

/// A draft with {subject, format, dpi, transparent} → a zip of what `gridpress export` writes.
Json export_pictures(Designer& designer, FileStore& files, const Json& request, const Work& work);

/// A draft with {number, answer} → that grid of the book in the preview, as a PNG.
Json grid_picture(Designer& designer, FileStore& files, const Json& request, const Work& work);

}  // namespace gridpress::api
