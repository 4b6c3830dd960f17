#pragma once

#include <string>

#include "draw/document.h"
#include "platform/work.h"

namespace gridpress::render {

/// The bytes of a PDF file. The same document always gives the same bytes.
std::string to_pdf(const draw::Document& document, const Work& work = {});

}  // namespace gridpress::render
