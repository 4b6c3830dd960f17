#pragma once

#include <span>
#include <string>

#include "book/design.h"
#include "formats/record/record.h"

namespace gridpress::app {

/// One SVG document, drawn as the standard book draws its grids. A single grid stands bare, ready
/// for a web page; several stand in rows, each under its number and id.
std::string puzzle_picture(std::span<const formats::Record> records, bool with_solutions,
                           const book::SectionLook& look);

}  // namespace gridpress::app
