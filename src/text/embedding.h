#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "text/font.h"

// What back ends need to carry a font along.
namespace gridpress::text {

/// One step of a glyph's outline: M, L, Q, C or Z as in SVG, with its x and y pairs in ems, y downwards.
using OutlineStep = std::function<void(char command, std::span<const float> coordinates)>;
void trace_outline(const Font& font, GlyphId glyph, const OutlineStep& step);

/// For a font with PostScript (CFF) outlines, the CID by which a PDF must ask for each glyph. Empty for a
/// TrueType font, whose glyphs a PDF may number as it likes.
std::vector<std::uint16_t> fixed_cids(const Font& font);

struct Subset {
  std::string program;       ///< A TrueType file, or a bare CFF table.
  std::vector<GlyphId> ids;  ///< What each glyph asked for is called in it.
  Extent bounds;             ///< Around all glyphs, in ems.
};

/// The font cut down to these glyphs, where its licence allows. Throws Error (BadInput) if it is damaged.
Subset subset(const Font& font, std::span<const GlyphId> glyphs);

}  // namespace gridpress::text
