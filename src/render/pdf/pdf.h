#pragma once

#include <string>

#include "base/work.h"
#include "draw/document.h"

namespace gridpress::render {

/// The bytes of a PDF file. The same document always gives the same bytes.
std::string to_pdf(const draw::Document& document, const Work& work = {});

}  // namespace gridpress::render
