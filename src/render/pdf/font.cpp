#include "render/pdf/font.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "base/diagnostic.h"
#include "base/hash.h"
#include "base/utf8.h"
#include "render/number.h"
#include "text/embedding.h"

namespace gridpress::render {
namespace {

using Codes = std::span<const PdfFont::Code>;

/// The ToUnicode map, which makes the text searchable.
std::string unicode_map(Codes codes) {
  constexpr std::size_t kLongestBlock = 100;
  std::vector<std::string> rows;
  for (const PdfFont::Code& code : codes) {
    if (!code.text.empty())
      rows.push_back(fmt::format("<{:04X}><{}>\n", code.value, utf16_hex(decode_utf8(code.text))));
  }
  std::string map =
      "/CIDInit/ProcSet findresource begin 12 dict begin begincmap\n"
      "/CIDSystemInfo<</Registry(Adobe)/Ordering(UCS)/Supplement 0>>def\n"
      "/CMapName/Adobe-Identity-UCS def/CMapType 2 def\n"
      "1 begincodespacerange\n<0000><FFFF>\nendcodespacerange\n";
  for (std::size_t first = 0; first < rows.size(); first += kLongestBlock) {
    const std::size_t count = std::min(kLongestBlock, rows.size() - first);
    map += fmt::format("{} beginbfchar\n", count);
    for (const std::string& row : std::span(rows).subspan(first, count)) map += row;
    map += "endbfchar\n";
  }
  return map + "endcmap CMapName currentdict/CMap defineresource pop end end\n";
}

std::string width_array(Codes codes) {
  std::string widths;
  for (std::size_t i = 0; i < codes.size(); ++i) {
    const bool follows = i > 0 && codes[i].value == codes[i - 1].value + 1;
    widths += follows ? " " : fmt::format("{}{}[", i > 0 ? "]" : "", codes[i].value);
    widths += std::to_string(codes[i].width);
  }
  return "[" + widths + (codes.empty() ? "]" : "]]");
}

/// Two bytes for each code from 0 up.
std::string glyph_map(const text::Subset& subset) {
  std::string map(2, '\0');
  for (const text::GlyphId id : subset.ids) map += {static_cast<char>(id >> 8), static_cast<char>(id)};
  return map;
}

/// Six capitals tell one subset of a font from another.
std::string subset_name(const text::Font& font, const text::Subset& subset) {
  std::string tag;
  for (std::uint64_t hash = hash_text(subset.program); tag.size() < 6; hash /= 26)
    tag += static_cast<char>('A' + hash % 26);
  return tag + '+' + font.name();
}

std::string descriptor_metrics(const text::Metrics& metrics, const text::Extent& bounds) {
  const auto units = [](double ems) { return std::round(1000 * ems); };
  return fmt::format(
      "/Flags 4/ItalicAngle 0/StemV 80/FontBBox[{}]/Ascent {}/Descent {}/CapHeight {}",
      numbers({units(bounds.left), units(-bounds.bottom), units(bounds.right), units(-bounds.top)}),
      numbers({units(metrics.ascent)}), numbers({units(-metrics.descent)}),
      numbers({units(metrics.cap_height)}));
}

}  // namespace

PdfFont::PdfFont(text::FontPtr font, PdfFile& file)
    : font_(std::move(font)), object_(file.add_dictionary()), fixed_cids_(text::fixed_cids(*font_)) {}

const PdfFont::Code& PdfFont::code_for(text::GlyphId glyph, std::string_view text) {
  std::vector<Code>& known = codes_[glyph];
  const auto found = std::ranges::find(known, text, &Code::text);
  if (found != known.end()) return *found;

  const bool is_fixed = !fixed_cids_.empty();
  if (is_fixed && !known.empty()) return known.front();
  if (next_code_ > 0xffff || (is_fixed && glyph >= fixed_cids_.size())) {
    throw Error(Failure::Unmet, {.key = "fonts"},
                "a PDF cannot hold these glyphs of the font " + font_->name());
  }
  const auto value = is_fixed ? fixed_cids_[glyph] : static_cast<std::uint16_t>(next_code_++);
  const auto width = static_cast<int>(std::lround(1000 * font_->advance(glyph)));
  return known.emplace_back(Code{value, glyph, width, std::string(text)});
}

std::vector<PdfFont::Code> PdfFont::sorted_codes() const {
  std::vector<Code> all;
  for (const auto& [glyph, codes] : codes_) all.insert(all.end(), codes.begin(), codes.end());
  std::ranges::sort(all, {}, [](const Code& code) { return std::pair(code.value, code.glyph); });
  return all;
}

void PdfFont::embed(PdfFile& file) const {
  const std::vector<Code> codes = sorted_codes();
  std::vector<text::GlyphId> glyphs(codes.size());
  std::ranges::transform(codes, glyphs.begin(), &Code::glyph);
  const text::Subset subset = text::subset(*font_, glyphs);
  const std::string name = subset_name(*font_, subset);
  const bool is_truetype = fixed_cids_.empty();

  const ObjectId program =
      file.add_stream(subset.program, is_truetype ? fmt::format("/Length1 {}", subset.program.size())
                                                  : "/Subtype/CIDFontType0C");
  const ObjectId descriptor = file.add_dictionary(fmt::format(
      "/Type/FontDescriptor/FontName/{}{}/FontFile{} {}", name,
      descriptor_metrics(font_->metrics(), subset.bounds), is_truetype ? 2 : 3, reference(program)));
  const ObjectId descendant = file.add_dictionary(
      fmt::format("/Type/Font/Subtype/CIDFontType{}/BaseFont/{}/FontDescriptor {}"
                  "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>/W{}",
                  is_truetype ? 2 : 0, name, reference(descriptor), width_array(codes)));
  if (is_truetype)
    file.add_entries(descendant, "/CIDToGIDMap " + reference(file.add_stream(glyph_map(subset))));

  const ObjectId to_unicode = file.add_stream(unicode_map(codes));
  file.add_entries(
      object_,
      fmt::format("/Type/Font/Subtype/Type0/BaseFont/{}/Encoding/Identity-H/DescendantFonts[{}]/ToUnicode {}",
                  name, reference(descendant), reference(to_unicode)));
}

}  // namespace gridpress::render
