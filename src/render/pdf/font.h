#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "render/pdf/file.h"
#include "text/font.h"

namespace gridpress::render {

/// A font as one PDF uses it: it hands out character codes, and at the end embeds their glyphs.
class PdfFont {
 public:
  /// A glyph with the text that a viewer copies for it.
  struct Code {
    std::uint16_t value = 0;
    text::GlyphId glyph = 0;
    int width = 0;  ///< In thousandths of an em.
    std::string text;
  };

  PdfFont(text::FontPtr font, PdfFile& file);

  ObjectId object() const { return object_; }
  /// The code's text differs from `text` where the glyph's only possible code is taken by another.
  const Code& code_for(text::GlyphId glyph, std::string_view text);
  void embed(PdfFile& file) const;

 private:
  std::vector<Code> sorted_codes() const;

  text::FontPtr font_;
  ObjectId object_;
  std::vector<std::uint16_t> fixed_cids_;
  std::unordered_map<text::GlyphId, std::vector<Code>> codes_;
  std::uint32_t next_code_ = 1;
};

}  // namespace gridpress::render
