#include "text/font.h"

#include <hb-ot.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <mutex>

#include "base/diagnostic.h"
#include "base/hash.h"
#include "base/strings.h"
#include "platform/resources.h"
#include "text/harfbuzz.h"

namespace gridpress::text {
namespace {

constexpr std::array<std::string_view, 10> kBundled{
    "Inter-Regular", "Inter-SemiBold",    "Inter-Bold",     "Lexend-Regular",     "Lexend-SemiBold",
    "Lexend-Bold",   "Vazirmatn-Regular", "Vazirmatn-Bold", "Pretendard-Regular", "Pretendard-Bold"};

/// Regular and bold, in the order in which they are tried.
constexpr std::array<std::array<std::string_view, 2>, 3> kFallbacks{
    {{"Inter-Regular", "Inter-SemiBold"},
     {"Vazirmatn-Regular", "Vazirmatn-Bold"},
     {"Pretendard-Regular", "Pretendard-Bold"}}};

void check_usable(hb_face_t* face, const std::string& file) {
  const auto refuse = [&](const char* cause, const char* cure) {
    throw Error(Failure::BadInput, {file}, cause, cure);
  };
  if (hb_face_get_glyph_count(face) == 0 || Table(face, "head").empty() || Table(face, "cmap").empty() ||
      Table(face, "hmtx").empty()) {
    refuse("this is not a TrueType or OpenType font, or it is damaged", "use a .ttf or .otf file");
  }
  if (Table(face, "glyf").empty() && Table(face, "CFF ").empty()) {
    refuse("this font has no outlines that a PDF can hold", "use a static, single-colour .ttf or .otf file");
  }
  constexpr std::size_t kUsage = 0xe, kRestricted = 0x2, kBitmapsOnly = 0x200;
  const std::size_t rights = embedding_rights(face);
  if ((rights & kUsage) == kRestricted || (rights & kBitmapsOnly) != 0) {
    refuse("this font's licence forbids embedding it in a PDF", "choose another font");
  }
}

FontPtr open_font(const OwnedBlob& blob, const std::string& file) {
  const OwnedFace face(hb_face_create(blob.get(), 0));
  check_usable(face.get(), file);
  return std::make_shared<const Font>(hb_font_create(face.get()));
}

/// Reduced to what a PDF name may hold without escapes.
std::string postscript_name(hb_face_t* face) {
  std::array<char, 64> buffer{};
  unsigned length = buffer.size();
  hb_ot_name_get_utf8(face, HB_OT_NAME_ID_POSTSCRIPT_NAME, HB_LANGUAGE_INVALID, &length, buffer.data());
  std::string name(buffer.data());
  std::erase_if(name, [](unsigned char c) { return c != '-' && (c > 127 || std::isalnum(c) == 0); });
  return name.empty() ? "Font" : name;
}

}  // namespace

// Equal files give the same font, so that a PDF embeds it once, however many roles it has.
FontPtr Font::load(const InputFile& file) {
  static std::map<std::uint64_t, std::weak_ptr<const Font>> in_use;
  static std::mutex mutex;

  const std::string bytes = file.read();
  const std::lock_guard lock(mutex);
  std::erase_if(in_use, [](const auto& entry) { return entry.second.expired(); });
  std::weak_ptr<const Font>& known = in_use[hash_text(bytes)];
  if (FontPtr font = known.lock()) return font;
  const OwnedBlob blob(
      hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr));
  FontPtr font = open_font(blob, file.name());
  known = font;
  return font;
}

FontPtr Font::bundled(std::string_view name) {
  static std::array<FontPtr, kBundled.size()> fonts;
  static std::mutex mutex;

  const auto found = std::ranges::find(kBundled, name);
  if (found == kBundled.end()) {
    throw Error(Failure::BadInput, {}, "no bundled font is called " + std::string(name),
                suggestion(name, bundled_names()));
  }
  const std::lock_guard lock(mutex);
  FontPtr& font = fonts[found - kBundled.begin()];
  if (!font) {
    const std::string file = "fonts/" + std::string(name) + ".ttf";
    const std::string_view bytes = resource_bytes(file);
    const OwnedBlob blob(
        hb_blob_create(bytes.data(), bytes.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr));
    font = open_font(blob, file);
  }
  return font;
}

std::vector<std::string> Font::bundled_names() { return {kBundled.begin(), kBundled.end()}; }

Font::Font(hb_font_t* handle)
    : handle_(handle),
      unit_(1.0 / hb_face_get_upem(hb_font_get_face(handle))),
      name_(postscript_name(hb_font_get_face(handle))) {
  hb_font_make_immutable(handle_);
  const auto metric = [&](hb_ot_metrics_tag_t tag) {
    hb_position_t position = 0;
    hb_ot_metrics_get_position_with_fallback(handle_, tag, &position);
    return position * unit_;
  };
  // Older fonts declare these two as zero.
  const auto height = [&](hb_ot_metrics_tag_t tag, double usual) {
    return metric(tag) > 0 ? metric(tag) : usual;
  };
  metrics_ = {.ascent = metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
              .descent = -metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
              .cap_height = height(HB_OT_METRICS_TAG_CAP_HEIGHT, 0.7),
              .x_height = height(HB_OT_METRICS_TAG_X_HEIGHT, 0.5)};
}

Font::~Font() { hb_font_destroy(handle_); }

bool Font::has(char32_t character) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(handle_, character, &glyph) != 0;
}

double Font::advance(GlyphId glyph) const { return hb_font_get_glyph_h_advance(handle_, glyph) * unit_; }

Extent Font::ink(GlyphId glyph) const {
  hb_glyph_extents_t box{};
  hb_font_get_glyph_extents(handle_, glyph, &box);
  return {box.x_bearing * unit_, -box.y_bearing * unit_, (box.x_bearing + box.width) * unit_,
          -(box.y_bearing + box.height) * unit_};
}

Family Family::bundled(std::string_view name) {
  const std::string stem(name);
  const bool has_semibold = std::ranges::find(kBundled, stem + "-SemiBold") != kBundled.end();
  return {Font::bundled(stem + "-Regular"), Font::bundled(stem + (has_semibold ? "-SemiBold" : "-Bold"))};
}

FontPtr Family::font_for(char32_t character, bool in_bold) const {
  if (in_bold && bold && bold->has(character)) return bold;
  if (regular && regular->has(character)) return regular;
  for (const auto& weights : kFallbacks) {
    if (FontPtr font = Font::bundled(weights[in_bold ? 1 : 0]); font->has(character)) return font;
  }
  return nullptr;
}

}  // namespace gridpress::text
